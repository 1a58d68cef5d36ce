#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {

TEST_CASE("URLs are read as people paste them") {
  CHECK(net::parse_url(" HTTP://Bot.Example:80/nextMove#top\n").text() == "http://bot.example/nextMove");
  CHECK(net::parse_url("localhost:9091").text() == "http://localhost:9091/");
  CHECK(net::parse_url("localhost:9091/a?back=http://b").target == "/a?back=http://b");
  CHECK(net::parse_url("https://[::1]:8443?x=1").text() == "https://[::1]:8443/?x=1");
  CHECK(net::parse_url("https://bot.example").port == 443);
  CHECK(net::parse_url("127.0.0.1:9091/a").identity() == net::parse_url("localhost:9091/a").identity());
  CHECK(!net::parse_url("http://127.0.0.1.example").is_loopback());
}

TEST_CASE("a page on https may call plain http on loopback alone") {
  for (const char* text : {"http://10.0.0.7:9091", "bot.example:9091", "http://localhost.example"})
    CHECK(net::parse_url(text).is_barred_from_https());
  for (const char* text : {"https://10.0.0.7:9091", "localhost:9091", "127.0.0.2:9091", "[::1]:9091"})
    CHECK(!net::parse_url(text).is_barred_from_https());
}

TEST_CASE("a URL cannot add a header") {
  CHECK(net::parse_url("http://a/é b\r\nX: y").target == "/%C3%A9%20b%0D%0AX:%20y");
  for (const char* text : {"http://a\r\nX: y/", "ftp://a/", "http://", "http://a:0", "http://a:99999", "bot",
                           "http://[::1", "http://[x]", "http://me:pw@a/", ""}) {
    CHECK(testing::contains(testing::input_error_of([&] { net::parse_url(text); }), "is not a bot's URL"));
  }
}

TEST_CASE("an endpoint needs only a url") {
  const std::vector<Endpoint> players = read_endpoints(
      R"({"endpoints":[{"id":9,"name":"👾","description":"Invader","color":"red","url":"http://a:1/m"},
                       {"URL":"http://b:2/m","stateless":true}, {"name":42,"url":"Builtin:Flood"}]})",
      "f");
  REQUIRE(players.size() == 3);
  CHECK(players[0].label() == "👾");
  CHECK(players[1].label() == "b:2");
  CHECK(players[2].label() == "42");
  CHECK(to_text(players[2].driver) == "builtin:flood");
  CHECK(!all_stateless(players));
  CHECK(all_stateless(std::span(players).subspan(1)));
  CHECK(endpoints_json(read_endpoints(endpoints_json(players).dump(), "f")) == endpoints_json(players));
}

TEST_CASE("a broken endpoints.json is refused by its place") {
  const auto error_of = [](const std::string& text) {
    return testing::input_error_of([&] { read_endpoints(text, "e.json"); });
  };
  CHECK(error_of(R"({"endpoints":[{"name":"a"}]})") == "e.json: endpoints[0]: \"url\" is missing. Add it.");
  CHECK(testing::contains(error_of(R"([{"url":"flood"}])"), "[0].url: \"flood\" is not a URL"));
  CHECK(testing::contains(error_of("{\"endpoints\":[\n{\"url\":\"a:1\"},\n]}"), "e.json: line 3, column 1"));
  CHECK(testing::contains(error_of(std::string(net::max_endpoints_bytes + 1, ' ')), "limit of 4 MB"));
}

}  // namespace palestra::nibbles
