#include "core/pads/board_link.hpp"

#include "core/common/random.hpp"
#include "tests/support/testing.hpp"

using namespace palestra;
using namespace palestra::pads;

TEST_CASE("a booting board is left alone until it greets") {
  BoardLink link(Lights::breathe);
  link.show(Lights::q);
  link.advance(1400);
  CHECK(link.take_output().empty());
  link.receive("<PADS 1>\n");
  CHECK(link.take_output() == "q");
  link.receive("<=q>\n");
  link.advance(60'000);
  link.show(Lights::q);
  link.show(Lights::fade);
  CHECK(link.take_output() == "o");
}

TEST_CASE("a sketch that never speaks gets its lights after it has had time to boot") {
  BoardLink link(Lights::z);
  link.advance(2299);
  CHECK(link.take_output().empty());
  link.advance(1);
  CHECK(link.take_output() == "z");
  link.advance(2700);
  link.advance(60'000);
  CHECK(link.take_output() == "z");
  CHECK(!link.has_spoken());
}

TEST_CASE("a board that resets gets its lights again, and lets go of its pads") {
  BoardLink link(Lights::e);
  link.receive("<PADS 1>\n<+C>\n<PADS 1>\n");
  CHECK(link.take_output() == "ee");
  CHECK(link.take_events() == std::vector<PadEvent>{{Pad::c, true}, {Pad::c, false}});
}

TEST_CASE("a command is sent again until it is acknowledged, if the sketch is one that acknowledges") {
  BoardLink link(Lights::breathe);
  link.receive("<PADS 1>\n<=s>\n");
  link.show(Lights::q);
  link.advance(499);
  CHECK(link.take_output() == "sq");
  CHECK(link.time_to_next_send() == 1);
  link.advance(1);
  link.advance(500);
  CHECK(link.take_output() == "qq");
  link.receive("<=q>\n");
  link.advance(60'000);
  CHECK(link.take_output().empty());

  CHECK(!link.time_to_next_send());

  BoardLink presses_only(Lights::e);
  presses_only.receive("<+Q>\n");
  presses_only.advance(60'000);
  CHECK(presses_only.take_output() == "e");
}

TEST_CASE("a pattern that noise put on the board is put right") {
  BoardLink link(Lights::e);
  link.receive("<=e>\n<=n>\n<=e>\n");
  CHECK(link.take_output() == "e");
}

TEST_CASE("a sketch that ignores the request for speed is asked once, and works as before") {
  BoardLink link(Lights::e, BoardLink::Speed::agreed);
  link.receive("<PADS 1>\n<=e>\n");
  link.advance(60'000);
  link.show(Lights::q);
  link.receive("<=q>\n");
  CHECK(link.take_output() == "e[115200]q");
  CHECK(!link.is_fast());

  BoardLink fixed(Lights::e);
  fixed.receive("<PADS 1>\n<=e>\n<BAUD 115200>\n");
  CHECK(fixed.take_output() == "e");
  CHECK(!fixed.is_fast());
}

TEST_CASE("a fast line that falls silent slows down, and is tried again only if it once worked") {
  for (const bool worked : {false, true}) {
    BoardLink link(Lights::e, BoardLink::Speed::agreed);
    link.receive("<=e>\n<+Q>\n<BAUD 115200>\n");
    CHECK(link.take_output() == "e");
    if (worked) link.receive("<=e>\n");
    // A host that was held up has made only one call.
    link.advance(60'000);
    REQUIRE(link.is_fast());
    for (int step = 0; step < 10 && link.is_fast(); ++step)
      link.advance(link.time_to_next_send().value_or(0));
    REQUIRE(!link.is_fast());
    CHECK(link.take_events() == std::vector<PadEvent>{{Pad::q, true}, {Pad::q, false}});
    link.receive("<=e>\n");
    CHECK(link.take_output() == (worked ? "e[115200]" : "e"));
  }
}

TEST_CASE("reports are picked out of noise, however they are split") {
  Random random(3);
  BoardLink link(Lights::breathe);
  link.receive("qezc QEZC +Q <+X> <+QQ> <> <PADS> <" + std::string(5000, 'a') + ">");
  CHECK(!link.has_spoken());

  std::vector<PadEvent> expected;
  std::string line;
  for (int report = 0; report < 500; ++report) {
    for (int count = random.below(80); count > 0; --count) line += static_cast<char>(random.below(256));
    expected.push_back({all_pads[random.below(4)], random.below(2) == 0});
    line += {'<', expected.back().down ? '+' : '-', "QEZC"[index_of(expected.back().pad)], '>'};
  }
  for (std::size_t at = 0, size = 0; at < line.size(); at += size) {
    size = 1 + random.below(9);
    link.receive(std::string_view(line).substr(at, size));
  }
  CHECK(link.take_events() == expected);
}
