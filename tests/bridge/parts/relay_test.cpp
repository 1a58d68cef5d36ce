#include "bridge/relay/relay.hpp"

#include "tests/support/testing.hpp"

TEST_CASE("the relay gives a page on another machine no key, and takes none from it") {
  using namespace palestra;
  Json status;
  bridge::Relay relay([&](host::ClientId, const std::string& text) { status = Json::parse(text, "status"); });
  relay.opened(1, {.from_loopback = false});
  REQUIRE(relay.received(1, R"({"type":"relay"})"));
  CHECK(!status.view().find("key"));

  relay.opened(2, {});
  REQUIRE(relay.received(2, R"({"type":"relay"})"));
  host::Request request{.method = "POST",
                        .target = "/relay/players?key=" + status.view()["key"].text(),
                        .from_loopback = false,
                        .body = R"({"urls":[]})"};
  CHECK(relay.respond(request).status == 403);
  request.from_loopback = true;
  CHECK(relay.respond(request).status == 200);
  CHECK(status.view()["control"].text() == "you");
}
