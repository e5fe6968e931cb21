packages:
  - packages/*
  - apps/*
  - bench

# The CPU runtime needs no install script, and onnxruntime-node's would download CUDA.
allowBuilds:
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false

# Transformers.js is only a peer in bench/. It shares our runtime and needs no browser one.
overrides:
  "@huggingface/transformers>onnxruntime-node": 1.31.1
  "@huggingface/transformers>onnxruntime-web": "-"
