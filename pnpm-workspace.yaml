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
