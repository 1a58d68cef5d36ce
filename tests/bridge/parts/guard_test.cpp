#include "bridge/http/guard.hpp"

#include "tests/support/testing.hpp"

using namespace palestra::bridge;

TEST_CASE("on a public address, a peer that claims to be localhost still needs the token") {
  const Guard guard({.origins = {"HTTPS://Fair.example:443/"}, .token = "a-long-enough-token"}, 9090);
  palestra::host::Request request{
      .target = "/ws", .host = "localhost:9090", .origin = "http://localhost:9090"};
  CHECK(!guard.check_socket(request));
  request.from_loopback = false;
  CHECK(guard.check_socket(request));
  request.target = "/ws?lang=es&token=a-long-enough%2Dtoken";
  CHECK(!guard.check_socket(request));
  request.target = "/ws";
  request.origin = "https://fair.example";
  CHECK(!guard.check_socket(request));
}

TEST_CASE("on port 80 the bridge's own origin has no port") {
  CHECK(!Guard({}, 80).check_socket({.target = "/ws", .host = "localhost", .origin = "http://localhost"}));
}

TEST_CASE("each bridge draws its own token") {
  CHECK(Guard({}, 9090).token().size() == 19);
  CHECK(Guard({}, 9090).token() != Guard({}, 9090).token());
}
