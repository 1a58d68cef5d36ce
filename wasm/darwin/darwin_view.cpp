#include <algorithm>

#include "core/common/error.hpp"
#include "core/darwin/replay.hpp"
#include "core/games/darwin.hpp"
#include "core/games/series.hpp"
#include "wasm/darwin/darwin_screen.hpp"
#include "wasm/darwin/field_view.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/darwin/match_form.hpp"
#include "wasm/games/show_pace.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page {
namespace {

/// A crowded world falls behind its pace rather than make the page stutter.
constexpr double stepping_ms_a_frame = 12;

/// Plays each round again from the frozen DNA and the seed.
class DarwinPlayback : public Playback {
 public:
  /// A league's match is one record of rounds. A comparison's is a list of "games", each with its own seats.
  DarwinPlayback(const games::Setup& setup, const Json& record, const std::vector<Look>& looks) {
    add_games(setup, record.view(), looks);
    if (const auto deciders = record.view().find("deciders"))
      add_games(games::setup_of_deciders(setup), *deciders, looks);
    if (parts_.empty()) record.view().fail(Message("record.no-games"));
    round_ = std::make_unique<darwin::Round>(game().setup, rounds_[0].index);
  }

  void advance(double seconds) override {
    if (round_->over()) {
      held_seconds_ += seconds;
      if (held_seconds_ > pace::round_end_seconds && !is_last()) go_to(index_ + 1);
      return;
    }
    due_ += seconds * std::max(pace::cycles_a_second, rounds_[index_].cycles / pace::longest_round_seconds);
    const double deadline_ms =
        browser::now_ms() + std::max(stepping_ms_a_frame, std::min(seconds * 500, 40.0));
    for (; due_ >= 1 && !round_->over() && browser::now_ms() < deadline_ms; --due_) round_->step();
    due_ = std::min(due_, 1.0);
    if (round_->over() && !games::round_agrees(game().record.view(), rounds_[index_].index, round_->result()))
      departed_ = true;
  }

  void draw(ui::Rect area) override {
    if (departed_)
      ui::draw_text_in(area.cut_top(24), ui::tr("league.departs"), ui::font::body, ui::color::warning,
                       ui::Align::center);
    const darwin::World& world = round_->world();
    const ui::Rect bar = area.cut_bottom(26);
    const float scale = std::min(area.width() / world.rules.width, area.height() / world.rules.height);
    const ImVec2 half = ImVec2(world.rules.width, world.rules.height) * (scale / 2);
    const ui::Rect field{area.center() - half, area.center() + half};
    std::vector<ui::Color> colors(game().looks.size());
    std::transform(game().looks.begin(), game().looks.end(), colors.begin(),
                   [](const Look& look) { return look.color; });
    view_.draw(field, darwin_page::picture_of(world), nullptr, colors);
    draw_census({{field.min.x, field.max.y + 6}, {field.max.x, field.max.y + bar.height()}});
  }

  bool over() const override { return is_last() && held_seconds_ > pace::round_end_seconds; }
  int part() const override { return index_; }
  bool part_is_over() const override { return round_->over(); }
  std::string moment() const override { return ui::tr("league.cycle", {{"cycle", round_->world().cycle}}); }

  void open_in_viewer() const override {
    browser::publish("darwin:open",
                     {darwin::replay_to_json(game().setup, {}).set("round", rounds_[index_].index)});
  }

  void go_to(int part) override {
    index_ = part;
    held_seconds_ = due_ = 0;
    *round_ = darwin::Round(game().setup, rounds_[part].index);
  }

 private:
  struct Game {
    darwin::MatchSetup setup;
    Json record;
    /// By seat.
    std::vector<Look> looks;
  };
  struct RecordedRound {
    std::size_t game = 0;
    int index = 0;
    int cycles = 0;
  };

  void add_games(const games::Setup& setup, JsonView record, const std::vector<Look>& looks) {
    const std::optional<JsonView> games = record.find("games");
    int number = 0;
    for (const JsonView game : games ? games->items() : std::vector{record})
      add_game(setup, game, number++, looks);
  }

  void add_game(const games::Setup& setup, JsonView record, int number, std::vector<Look> looks) {
    const int count = static_cast<int>(looks.size());
    std::rotate(looks.begin(), looks.begin() + number % count, looks.end());
    int index = 0;
    for (const JsonView round : record["rounds"].items()) {
      rounds_.push_back({games_.size(), index++, round["cycles"].integer(1)});
      Part part{ui::tr("league.stage.round", {{"round", rounds_.size()}}), ui::tr("league.no-survivor"),
                std::vector<double>(count)};
      if (const std::optional<JsonView> winner = round.find("winner")) {
        const int seat = winner->integer(0, count - 1);
        part.scores[games::player_in_seat(number, seat, count)] = 1;
        part.ending = ui::tr(round["by"].text() == "cap" ? "league.wins-at-cap" : "league.wins-alone",
                             {{"name", looks[seat].name}, {"cycle", rounds_.back().cycles}});
      }
      parts_.push_back(std::move(part));
    }
    games_.push_back(
        {games::darwin_setup(games::setup_of_game(setup, number)), Json(record), std::move(looks)});
  }

  const Game& game() const { return games_[rounds_[index_].game]; }
  bool is_last() const { return index_ + 1 == static_cast<int>(parts_.size()); }

  /// Each species' share of the living, with its name and count.
  void draw_census(ui::Rect bar) const {
    const std::vector<darwin::Species>& species = round_->world().species;
    int total = 0;
    for (std::size_t player = 0; player < game().looks.size(); ++player) total += species[player].alive;
    const float width = bar.width();
    for (std::size_t player = 0; player < game().looks.size(); ++player) {
      if (species[player].alive == 0) continue;
      const ui::Rect share = bar.cut_left(width * species[player].alive / total);
      ui::note_description(game().looks[player].name + ": " + std::to_string(species[player].alive));
      const ui::Group unheard(ui::Role::hidden);
      ui::fill(share, game().looks[player].color, 3);
      std::string text = std::to_string(species[player].alive);
      const auto fits = [&](const std::string& words) {
        return ui::text_width(words, ui::font::small_bold) + 4 < share.width();
      };
      if (const std::string named = text + " · " + game().looks[player].name; fits(named)) text = named;
      if (fits(text))
        ui::draw_text_in(share, text, ui::font::small_bold, ui::ink_on(game().looks[player].color),
                         ui::Align::center);
    }
  }

  std::vector<Game> games_;
  std::vector<RecordedRound> rounds_;
  std::unique_ptr<darwin::Round> round_;
  darwin_page::FieldView view_;
  int index_ = 0;
  /// Cycles that the pace has asked for, and that are yet to run.
  double due_ = 0;
  double held_seconds_ = 0;
  bool departed_ = false;
};

class DarwinView : public GameView {
 public:
  DarwinView() : GameView(games::darwin_game()) {}

  std::string_view file_endings() const override { return ".txt,.dna"; }
  std::size_t max_file_bytes() const override { return darwin::max_dna_bytes; }
  std::unique_ptr<Screen> make_screen() override { return make_darwin_screen(); }
  int offers_revision() override { return darwin_page::library().revision(); }

  std::vector<Offer> offers() override {
    std::vector<Offer> offers;
    for (const darwin_page::LibraryBot& bot : darwin_page::library().bots()) {
      try {
        offers.push_back({bot.name, game().read_entrants(bot.text, bot.name + ".txt").front(), bot.built_in});
        offers.back().entrant.name = bot.name;
      } catch (const InputError&) {
        // A draft that does not load yet. The Darwin screen says why.
        continue;
      }
    }
    return offers;
  }

  /// The prices are too many for a form, so they go by the preset.
  Json draw_rules(JsonView rules) const override {
    darwin::MatchSettings settings = darwin::settings_from_json(rules);
    if (darwin_page::draw_preset(settings.rules)) return darwin::settings_to_json(settings);
    std::vector<Setting> shown;
    add_settings(shown, darwin::match_fields());
    return draw_settings("darwin.field.", shown, rules, 0.36F);
  }

  MatchTime match_time(JsonView rules, int /*seats*/, double /*move_ms*/) const override {
    const darwin::MatchSettings settings = darwin::settings_from_json(rules);
    const double rounds = settings.wins > 0 ? 1.25 * settings.wins : settings.min_rounds;
    const double cycles = settings.max_cycles == 0 ? 8000 : 0.6 * settings.max_cycles;
    const double bots = settings.max_bots == 0 ? 600 : std::min(250, settings.max_bots + 30);
    return {rounds * cycles * bots / 700'000, rounds * pace::longest_round_seconds};
  }

  std::unique_ptr<Playback> make_playback(const games::Setup& setup, Json record,
                                          std::vector<Look> looks) const override {
    return std::make_unique<DarwinPlayback>(setup, record, looks);
  }
};

}  // namespace

std::unique_ptr<GameView> make_darwin_view() {
  return std::make_unique<DarwinView>();
}

}  // namespace palestra::page
