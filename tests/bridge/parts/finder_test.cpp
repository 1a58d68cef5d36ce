#include "bridge/serial/finder.hpp"

#include "tests/support/testing.hpp"

using palestra::bridge::BoardFinder;
using palestra::pads::protocol::BoardState;
using palestra::pads::protocol::Port;

namespace {

Port uno(const char* path, const char* serial_number) {
  return {path, "Uno", "2341:0043", serial_number};
}

Port clone_board(const char* path, const char* serial_number = "") {
  return {path, "USB Serial", "1a86:7523", serial_number};
}

}  // namespace

TEST_CASE("auto opens the one Arduino, and never guesses") {
  const BoardFinder finder("auto", false);
  CHECK(finder.find({{"COM1"}, clone_board("COM2"), uno("COM3", "A")}).path == "COM3");
  CHECK(finder.find({{"COM1"}, clone_board("COM2")}).state == BoardState::searching);
  CHECK(finder.find({uno("COM3", "A"), uno("COM4", "B")}).state == BoardState::several);
}

TEST_CASE("a board is found again by its serial number, however it was chosen") {
  for (const char* choice : {"auto", "COM3"}) {
    BoardFinder finder(choice, true);
    finder.remember("COM3", {uno("COM3", "A")});
    CHECK(finder.find({uno("COM3", "B")}).state == BoardState::unplugged);
    CHECK(finder.find({uno("COM3", "B"), uno("COM4", "A")}).path == "COM4");
  }
}

TEST_CASE("a clone with no serial number of its own must come back under the same name") {
  for (const char* shared : {"", "0001"}) {
    BoardFinder finder("COM3", false);
    finder.remember("COM3", {clone_board("COM3", shared), clone_board("COM4", shared)});
    CHECK(finder.find({clone_board("COM4", shared)}).state == BoardState::unplugged);
    CHECK(finder.find({uno("COM3", shared)}).state == BoardState::unplugged);
    CHECK(finder.find({clone_board("COM3", shared)}).state == BoardState::starting);
  }
}

TEST_CASE("only the command line may name a port that is not listed") {
  CHECK(BoardFinder("COM9", false).find({}).state == BoardState::searching);
  CHECK(BoardFinder("COM9", true).find({}).state == BoardState::starting);
}
