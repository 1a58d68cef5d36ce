#include "core/common/text.hpp"

#include <array>

#include "core/common/random.hpp"
#include "tests/support/testing.hpp"

namespace palestra {

using namespace std::string_view_literals;

TEST_CASE("a file reads the same however it was saved") {
  const std::string clean = "é €\nb";
  CHECK(decode_text("\xEF\xBB\xBFé €\r\nb", "f") == clean);
  CHECK(decode_text("\xE9 \x80\rb", "f") == clean);
  CHECK(decode_text("é\u00A0\u200B€\nb\x1A", "f") == clean);
  CHECK(decode_text("\xFF\xFE\xE9\0 \0\xAC\x20\r\0\n\0b\0"sv, "f") == clean);
  CHECK(decode_text("\xFE\xFF\0\xE9\0 \x20\xAC\0\n\0b"sv, "f") == clean);
  CHECK(decode_text("\xE9\0 \0\xAC\x20\n\0b\0"sv, "f") == clean);
  CHECK(decode_text("\xFF\xFE\x3D\xD8\x7E\xDC"sv, "f") == "👾");
}

TEST_CASE("a binary file is refused by name") {
  CHECK(testing::input_error_of([] { decode_text("PK\3\4\0\0\0"sv, "bot.zip"); }) ==
        "bot.zip: this is a binary file, not text. Save it as plain text.");
}

TEST_CASE("any bytes decode to text that decodes to itself") {
  Random random(3);
  for (int i = 0; i < 2000; ++i) {
    std::string bytes(random.below(12), ' ');
    for (char& byte : bytes) byte = static_cast<char>(32 + random.below(224));
    const std::string text = decode_text(bytes, "f");
    CHECK(decode_text(text, "f") == text);
  }
}

TEST_CASE("printable text cannot steer a terminal") {
  CHECK(printable("a\x1B[2J\nb\xFF") == "a [2J b\uFFFD");
  CHECK(printable("👾👾👾", 2) == "👾👾…");
  CHECK(printable("<b>%s##x") == "<b>%s##x");
}

TEST_CASE("misspellings are matched, strangers are not") {
  constexpr std::array<std::string_view, 3> names{"timeout", "games", "seed"};
  CHECK(likely_spelling("tiemout", names) == "timeout");
  CHECK(likely_spelling("GAME", names) == "games");
  CHECK(!likely_spelling("colour", names));
  CHECK(choose_name(" Seed", names) == 2);
  CHECK(testing::input_error_of([&] { choose_name("x", names); }) ==
        "\"x\" is not known. Use timeout, games or seed.");
}

}  // namespace palestra
