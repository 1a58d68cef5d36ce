#include "wasm/compare/figures.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "wasm/players/look.hpp"

namespace palestra::page {
namespace {

league::ComparisonPlan plan_of(const league::League& league) {
  return league.settings().comparison.value_or(league::ComparisonPlan());
}

std::string record_of(const league::Comparison& games) {
  return fmt::format("{} – {} – {}", games.outcomes()[2], games.outcomes()[1], games.outcomes()[0]);
}

}  // namespace

std::string finding_in_words(const league::League& league, const league::Measurement& measurement) {
  const league::Sprt sprt = plan_of(league).sprt.value_or(league::Sprt{});
  const bool has_b = plan_of(league).contenders == 2 || league.entrants().size() == 2;
  return ui::tr("compare.finding.",
                lower_case(league::finding_names[static_cast<int>(measurement.finding())]),
                {{"a", shown_name(league.entrants()[0])},
                 {"b", has_b ? shown_name(league.entrants()[1]) : ui::tr("compare.its-rivals")},
                 {"elo0", ui::decimal(sprt.elo0, 0)},
                 {"elo1", ui::decimal(sprt.elo1, 0)}});
}

void draw_figures(const league::League& league, const league::Measurement& measurement, ui::Color ink) {
  if (measurement.games() == 0) return;
  const auto signed_elo = [](double elo) { return fmt::format("{:+.0f}", elo); };
  const auto [low, high] = measurement.interval();
  ui::paragraph(
      ui::tr("compare.elo",
             {{"elo", signed_elo(measurement.elo())}, {"low", signed_elo(low)}, {"high", signed_elo(high)}}),
      ui::font::body, ink);
  const auto& outcomes = measurement.total(0).outcomes();
  ui::paragraph(ui::tr("compare.record", {{"won", outcomes[2]},
                                          {"drawn", outcomes[1]},
                                          {"lost", outcomes[0]},
                                          {"seed", league.settings().seed}}),
                ui::font::small, ui::color::muted);
  const int contenders = plan_of(league).contenders;
  for (int rival = 0; league.entrants().size() > 2 && rival + contenders < std::ssize(league.entrants());
       ++rival) {
    std::string records;
    for (int contender = 0; contender < contenders; ++contender) {
      records += (contender == 0 ? "" : ", ") + shown_name(league.entrants()[contender]) + " " +
                 record_of(measurement.against(contender, rival));
    }
    ui::paragraph(ui::tr("compare.against",
                         {{"name", shown_name(league.entrants()[rival + contenders])}, {"records", records}}),
                  ui::font::small, ui::color::muted);
  }
}

}  // namespace palestra::page
