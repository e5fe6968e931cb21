import { createRandom, deriveSeed, type Random } from "@chalkmark/internal";
import {
  add,
  dropout,
  type EightBitMatrix,
  fourBitParameter,
  type Graph,
  gelu,
  layerNorm,
  linear,
  linear4Bit,
  linear8Bit,
  mul,
  quantize4Bit,
  relu,
  rmsNorm,
  silu,
  type Tensor,
} from "@chalkmark/onnx-grad";
import type { BuildPlan, LoraOptions, Projection } from "../build-options.ts";
import type { ModelConfig } from "../config.ts";
import { BackboneError, badOption } from "../errors.ts";
import { type Checkpoint, elementCount, readTensor } from "../weights/stored-tensor.ts";

/** What all parts of one model are built from. */
export interface Site {
  graph: Graph;
  source: string;
  config: ModelConfig;
  checkpoint: Checkpoint;
  plan: BuildPlan;
}

/** How one part of a model, such as a layer, takes part in training. */
export interface Policy {
  /** Whether its pretrained weights are trained. */
  trainable: boolean;
  /** Whether it lies above the frozen layers, and so has dropout and adapters. */
  active: boolean;
}

type Layer = (x: Tensor) => Tensor;

/** Makes layers from the weights under one name, so that an architecture need only connect them. */
export class Scope {
  readonly site: Site;
  readonly config: ModelConfig;
  private readonly prefix: string;
  private readonly policy: Policy;

  constructor(site: Site, prefix: string, policy: Policy) {
    this.site = site;
    const { config, plan } = site;
    const { hidden = config.hiddenDropout, attention = config.attentionDropout } =
      typeof plan.dropout === "object" ? plan.dropout : {};
    this.config = { ...config, hiddenDropout: hidden, attentionDropout: attention };
    this.prefix = prefix;
    this.policy = policy;
  }

  /** Whether training draws random numbers here. */
  get stochastic(): boolean {
    return this.policy.active && this.site.plan.train && this.site.plan.dropout !== false;
  }

  /** A pretrained weight. Asking again gives the same one. */
  weight(name: string, shape: number[]): Tensor {
    return this.declare(name, shape, this.policy.trainable, () => this.pretrained(name, shape));
  }

  /** A weight that the checkpoint lacks, which trains even where the pretrained ones are frozen. */
  newWeight(name: string, shape: number[], start: (random: Random) => Float32Array): Tensor {
    const trainable = this.policy.active && this.site.plan.train;
    return this.declare(name, shape, trainable, () => start(this.random(name)));
  }

  /** Numbers that depend on the seed and the name alone, not on what else is built. */
  random(name: string): Random {
    const codes = Array.from(this.prefix + name, (letter) => letter.charCodeAt(0));
    return createRandom(codes.reduce((seed, code) => deriveSeed(seed, code), this.site.plan.seed));
  }

  /** A linear layer. One that has a `role` in a block can be rounded to 4 bits and adapted. */
  linear(
    name: string,
    [outputs, inputs]: [outputs: number, inputs: number],
    { role, bias = true }: { role?: Projection; bias?: boolean } = {},
  ): Layer {
    const { fourBit, lora } = this.site.plan;
    const shape = [outputs, inputs];
    const offsets = bias ? this.weight(`${name}.bias`, [outputs]) : undefined;
    const converted = this.eightBit(`${name}.weight`);
    if (converted) return (x: Tensor): Tensor => linear8Bit(x, converted, offsets);
    const base: Layer =
      fourBit && role
        ? this.rounded(`${name}.weight`, shape, offsets)
        : (x: Tensor): Tensor => linear(x, this.weight(`${name}.weight`, shape), offsets);
    if (!role || !lora?.targets.includes(role) || !this.policy.active) return base;
    const adapter = this.adapter(name, shape, lora);
    return (x: Tensor): Tensor => add(base(x), adapter(x));
  }

  /** A matrix that the checkpoint holds in 8 bits, as a converted model's are. It stays in its file. */
  eightBit(name: string): EightBitMatrix<Tensor, Tensor> | undefined {
    const { checkpoint, graph } = this.site;
    const [codes, scales] = ["codes", "scales"].map((part) =>
      checkpoint.get(`${this.prefix}${name}.${part}`),
    );
    if (!codes || !scales) return undefined;
    return {
      codes: graph.mapped(codes.path, codes.offset, codes.shape, "int8"),
      scales: graph.constant(readTensor(scales)),
    };
  }

  layerNorm(name: string, x: Tensor): Tensor {
    const { width, epsilon } = this.config;
    const [gain, bias] = ["weight", "bias"].map((part) => this.weight(`${name}.${part}`, [width]));
    return layerNorm(x, gain, bias, epsilon);
  }

  rmsNorm(name: string, x: Tensor): Tensor {
    return rmsNorm(x, this.weight(`${name}.weight`, [this.config.width]), this.config.epsilon);
  }

  activate(x: Tensor): Tensor {
    const { activation } = this.config;
    if (activation === "relu") return relu(x);
    if (activation === "silu") return silu(x);
    return gelu(x, { approximate: activation === "gelu" ? "none" : "tanh" });
  }

  dropout(x: Tensor, rate: number = this.config.hiddenDropout): Tensor {
    return this.stochastic ? dropout(x, rate) : x;
  }

  private rounded(name: string, shape: number[], bias: Tensor | undefined): Layer {
    const values = this.given(name, shape) ?? this.pretrained(name, shape);
    const weight = fourBitParameter(
      this.site.graph,
      this.prefix + name,
      quantize4Bit(values, shape, { levels: this.site.plan.fourBit === "even" ? "even" : "nf4" }),
    );
    return (x: Tensor): Tensor => linear4Bit(x, weight, bias);
  }

  /** Starts as PEFT's does: `A` uniform within 1 / √inputs, and `B` zero, so that nothing changes. */
  private adapter(name: string, [outputs, inputs]: number[], lora: Required<LoraOptions>): Layer {
    const { rank, alpha } = lora;
    const a = this.newWeight(`${name}.lora_A.weight`, [rank, inputs], (random) =>
      new Float32Array(rank * inputs).map(() => (2 * random() - 1) / Math.sqrt(inputs)),
    );
    const zeros = (): Float32Array => new Float32Array(outputs * rank);
    const b = this.newWeight(`${name}.lora_B.weight`, [outputs, rank], zeros);
    return (x: Tensor): Tensor =>
      linear(mul(linear(this.dropout(x, lora.dropout), a), alpha / rank), b);
  }

  private declare(
    name: string,
    shape: number[],
    trainable: boolean,
    read: () => Float32Array,
  ): Tensor {
    const { graph } = this.site;
    return graph.shared(`weight ${this.prefix}${name}`, () =>
      graph.parameter(this.prefix + name, shape, this.given(name, shape) ?? read(), { trainable }),
    );
  }

  private given(name: string, shape: number[]): Float32Array | undefined {
    const values = this.site.plan.weights.get(this.prefix + name);
    if (!values || values.length === elementCount(shape)) return values;
    throw badOption("weights", `has ${values.length} values for ${this.prefix}${name} [${shape}]`);
  }

  private pretrained(name: string, shape: number[]): Float32Array {
    const { checkpoint, source } = this.site;
    const stored = checkpoint.get(this.prefix + name);
    if (stored && String(stored.shape) === String(shape)) return readTensor(stored);
    throw new BackboneError(
      "missing-weights",
      source,
      `The config.json of ${source} calls for ${this.prefix}${name} with the shape [${shape}], but ` +
        `its weights have ${stored ? `[${stored.shape}]` : "no such tensor"}. ` +
        "The two files must come from the same model.",
    );
  }
}
