#include "core/darwin/trials.hpp"

#include <doctest/doctest.h>

namespace palestra::darwin {
namespace {

Json tried(Trial trial, std::string_view dna, double energy = 3000) {
  TrialSetup setup{load_dna(dna, "bot"), load_dna("cond start 30 .up store stop", "runner"), {}, 1};
  setup.settings.energy = energy;
  setup.settings.algae = 0;
  return run_trial(trial, setup);
}

constexpr std::string_view idler_dna = "cond start stop";

TEST_CASE("alone, an idle bot pays only its upkeep, and lasts as long as that allows") {
  const Json report = tried(Trial::alone, idler_dna, 20);
  CHECK(report.view()["cost"].number() == doctest::Approx(0.02).epsilon(0.001));
  CHECK(report.view()["cycles"].number() == doctest::Approx(1000).epsilon(0.03));
  CHECK(report.view()["survived"].integer() == 0);
}

TEST_CASE("only a bot that shoots kills the alga") {
  const Json idle = tried(Trial::alga, idler_dna, 20);
  CHECK(idle.view()["kills"].integer() == 0);
  CHECK_FALSE(idle.view().find("cycles").has_value());

  const Json hunting = tried(Trial::alga,
                             "cond *.eye5 0 = start 30 .aimdx store stop\n"
                             "cond *.eye5 0 > *.eye5 300 < start *.refvelup 20 add .up store stop\n"
                             "cond *.eye5 50 > start -1 .shoot store stop");
  CHECK(hunting.view()["kills"].integer() > 0);
  CHECK(hunting.view()["food"].number() > 1000);
}

TEST_CASE("a bot that fires at anything harms its family") {
  const Json idle = tried(Trial::family, idler_dna);
  CHECK(idle.view()["energy"].number() == 0);
  const Json firing = tried(Trial::family, "cond start 30 .aimdx store -1 .shoot store stop");
  CHECK(firing.view()["energy"].number() > 0);
}

TEST_CASE("a thrifty bot outlasts a rival that runs about") {
  const Json report = tried(Trial::rival, idler_dna, 100);
  CHECK(report.view()["won"].integer() == 10);
  CHECK(report.view()["lost"].integer() == 0);
}

}  // namespace
}  // namespace palestra::darwin
