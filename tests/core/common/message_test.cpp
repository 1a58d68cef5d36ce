#include "core/common/message.hpp"

#include "core/common/error.hpp"
#include "core/common/json.hpp"
#include "tests/support/testing.hpp"

namespace palestra {

TEST_CASE("a cause nests inside a place, and no argument is translated or read as a pattern") {
  const Message cause("json.missing", {{"key", "a list {key}"}});
  const Message message = cause.at("it is empty.txt", 3);
  CHECK(message.english() == "it is empty.txt: line 3: \"a list {key}\" is missing. Add it.");
  CHECK(message.in(Language::spanish) == "it is empty.txt: línea 3: falta \"a list {key}\". Añádelo.");
  CHECK(InputError(message).what() == message.english());
  const Json sent = message.to_json();
  CHECK(Message::from_json(sent.view()) == message);
  CHECK(InputError("plain").message() == Message::verbatim("plain"));
}

TEST_CASE("numbers follow the language, and choose between one and many") {
  CHECK(Message("json.number-between", {{"min", 0.5}, {"max", 2.0}}).in(Language::spanish) ==
        "un número de 0,5 a 2");
  for (const int count : {1, 11}) {
    const std::array<Argument, 1> arguments{Argument("n", count)};
    CHECK(fill_blanks("{ } {n} {n|turn|turns}", arguments, Language::english) ==
          (count == 1 ? "{ } 1 turn" : "{ } 11 turns"));
  }
}

TEST_CASE("stored English is read back only if the whole of it is a row") {
  const Message message("json.too-long", {{"bytes", 9}, {"limit", 5}});
  CHECK(Message::from_english(message.english(), "json.too") == message);
  for (const std::string& other : {"HTTP 500: " + message.english(), message.english() + "!"}) {
    CHECK(Message::from_english(other, "json.too") == Message::verbatim(other));
  }
}

}  // namespace palestra
