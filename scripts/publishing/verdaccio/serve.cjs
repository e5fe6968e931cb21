// Starts Verdaccio on a free port of the loopback address, and sends the port to its parent.
const { runServer } = require("verdaccio");

runServer("./config.yaml").then((server) => {
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
});
process.on("disconnect", () => process.exit());
