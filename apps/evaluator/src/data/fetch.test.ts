import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { DATA_SETS } from "@chalkmark/corpora";
import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";

async function fetchFrom(listener: RequestListener, folder: string, ...sets: string[]) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const mirror = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return chalkmark("data", "fetch", ...sets, "--data", folder, "--mirror", mirror);
}

test("with no network, it says which files to put where", async () => {
  const folder = scratchFolder();
  const { status, stderr } = await fetchFrom(
    (_, response) => response.writeHead(403).end(),
    folder,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Put these in ${folder}:`)]);
  expect(stderr.match(/ {2}from {2}http/g)).toHaveLength(5);
});

describeWith("corpora", "data fetch", () => {
  test("the publishers' files pass their blob ids", async () => {
    const folder = scratchFolder();
    // A local 5-way zip may have been packed again, which only a count can check.
    symlinkSync(join(corporaFolder, "semeval-5way.zip"), join(folder, "semeval-5way.zip"));
    const { status, stderr } = await fetchFrom(({ url = "" }, response) => {
      response.end(readFileSync(join(corporaFolder, basename(url))));
    }, folder);
    expect([status, stderr.match(/Downloaded and verified/g)?.length]).toEqual([0, 4]);
    expect(readdirSync(folder)).toHaveLength(5);
  });

  test("so do the other data sets' files, which keep their folders", async () => {
    const files = Object.values(DATA_SETS).flatMap((set) => set.files);
    const serve: RequestListener = ({ url }, response) => {
      const { name } = files.find(({ path }) => url === `/${path}`);
      response.end(readFileSync(join(corporaFolder, name)));
    };
    const folder = scratchFolder();
    const sets = ["SAF", "stita", "sprag", "mohler", "mind-ca", "mathdial", "bridge", "cima"];
    const { status, stdout } = await fetchFrom(serve, folder, ...sets);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Filighera")]);
    expect(readdirSync(join(folder, "classes/saf/unseen_questions/german"))).toHaveLength(2);
  });
});

test("an unknown data set is refused, with the known ones", async () => {
  const { status, stderr } = await chalkmark("data", "fetch", "safe", "--data", scratchFolder());
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("saf, stita, sprag, mohler, mind-ca"),
  ]);
});
