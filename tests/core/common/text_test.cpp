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

TEST_CASE("a file that is partly UTF-8 is refused with the line, except by the lenient reader") {
  const std::string mixed = "José\r\nAna\r\nRam\xF3n";
  CHECK(testing::input_error_of([&] { decode_strictly(mixed, "f"); }).starts_with("f: line 3: a character"));
  CHECK(decode_text(mixed, "f") == "JosÃ©\nAna\nRamón");
  CHECK(decode_strictly("\xEF\xBB\xBFJos\xE9 \x81", "f") == "José \u0081");
  CHECK(decode_strictly("\xFF\xFE\xC3\xA9"sv, "f") == "\uA9C3");
}

TEST_CASE("names match in any letter case and however their accents are encoded") {
  const std::pair<const char*, const char*> same[] = {
      {"JOSÉ", "jose\u0301"}, {"\x01 Ñu ", "n\u0303U"},    {"VIỆT", "vie\u0323\u0302t"},
      {"ЙОЖ", "и\u0306ож"},   {"ΛΌΓΟΣ", "λόγος"},          {"ŁÓDŹ", "łódź"},
      {"ガ", "カ\u3099"},     {"한", "\u1112\u1161\u11AB"}};
  for (const auto& names : same) CHECK(folded_name(names.first) == folded_name(names.second));
  CHECK(folded_name("Peña") != folded_name("Pena"));
  CHECK(folded_name("é") != folded_name("è"));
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
