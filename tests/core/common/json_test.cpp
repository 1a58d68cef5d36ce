#include "core/common/json.hpp"

#include "tests/support/testing.hpp"

namespace palestra {

using testing::contains;
using testing::input_error_of;

TEST_CASE("JSON is written in the order in which it was built") {
  Json value = Json::object({{"z", 1}, {"a", Json::array().push("x").push(nullptr)}});
  value.set("m", 2.5).set("z", true);
  CHECK(value.dump() == R"({"z":true,"a":["x",null],"m":2.5})");
  CHECK(value == Json::parse(R"({"m":2.5,"a":["x",null],"z":true})", "f"));
  CHECK(Json("\xFF").dump() == "\"\uFFFD\"");
}

TEST_CASE("keys match in any case, and whole numbers in any spelling") {
  const Json value = Json::parse(R"({"URL": "x", "a": 3.0, "b": "4", "c": null} // note)", "f");
  CHECK(value.view()["url"].text() == "x");
  CHECK(value.view()["a"].integer() == 3);
  CHECK(value.view()["b"].integer() == 4);
  CHECK(!value.view().find("c"));
}

TEST_CASE("a wrong value is named by its path") {
  const Json value = Json::parse(R"({"players":[{}, {"x": 31, "colr": 1}]})", "game.json");
  const JsonView player = value.view()["players"].items()[1];
  CHECK(input_error_of([&] { player["x"].integer(0, 29); }) ==
        "game.json: players[1].x: expected a whole number from 0 to 29, found 31.");
  CHECK(input_error_of([&] { player["y"]; }) == "game.json: players[1]: \"y\" is missing. Add it.");
  CHECK(contains(input_error_of([&] { player.allow_only({"x", "color"}); }), "Did you mean \"color\"?"));
}

TEST_CASE("broken JSON is named by line and column") {
  CHECK(contains(input_error_of([] { Json::parse("{\n  \"é\": 1,\n}", "f"); }),
                 "f: line 3, column 1: not valid"));
  CHECK(contains(input_error_of([] { Json::parse("[1, 2", "f"); }), "ends too soon"));
  CHECK(contains(input_error_of([] { Json::parse(" ", "f"); }), "empty"));
  CHECK(contains(input_error_of([] { Json::parse(std::string(100000, '['), "f"); }), "nested more than 32"));
}

TEST_CASE("a person's file may not repeat a key, but a program's message may") {
  const std::string text = "[{\"url\": 1, \"a\": {\"url\": 2}},\r\n {\"url\": 3,\r\n \"URL\"\r\n: 4}]";
  CHECK(input_error_of([&] { Json::parse_file(text, "f"); }).starts_with("f: line 3: \"URL\" appears twice"));
  const Json message = Json::parse(R"({"a": 1, "a": 2})", "f");
  CHECK(message.view()["a"].integer() == 2);
}

TEST_CASE("a file from a newer release is refused by name") {
  const Json value = Json::parse(R"({"format":"palestra-x","version":3})", "f");
  CHECK(check_format(value.view(), "palestra-x", 3) == 3);
  CHECK(
      contains(input_error_of([&] { check_format(value.view(), "palestra-x", 2); }), "palestra-x version 3"));
  CHECK(contains(input_error_of([&] { check_format(value.view(), "palestra-y", 3); }),
                 "palestra-y file is needed"));
}

}  // namespace palestra
