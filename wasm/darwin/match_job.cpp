#include <algorithm>

#include <emscripten/heap.h>

#include "wasm/browser/channel.hpp"
#include "wasm/darwin/jobs.hpp"
#include "wasm/darwin/seekable_match.hpp"

namespace palestra::page::darwin_page {
namespace {

/// The longest that a command waits to be heard.
constexpr double slice_ms = 12;
/// Reading the clock costs about as much as a cycle of a few bots, so it is read after this many bot-cycles.
constexpr std::size_t work_between_clock_reads = 2000;
/// At unlimited speed, more frames than this would only take time from the engine.
constexpr double hurried_frame_ms = 125;
/// A finished round stays in view this long, unless the speed is unlimited.
constexpr double rest_ms = 1500;

class MatchJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& bytes) override {
    const std::string& command = data["do"].text();
    if (command == "seen") {
      frame_wanted_ = true;
      if (!busy()) report();
      return;
    }
    if (command == "save")
      return worker::post(Json::object({{"replay", true}}), match_->replay().dump() + "\n");
    controls_ = unpack_controls(bytes);
    order_ = data["order"].integer();
    if (command == "open" && data["keep"].boolean()) hand_back();
    if (command == "open") open(data["replay"]);
    if (const auto paused = data.find("paused")) paused_ = paused->boolean();
    if (command != "wish") stopped_by_gene_ = stopped_by_cell_ = 0;
    if (const auto cycle = data.find("cycle")) seek(data["round"].integer(), cycle->integer());
    // The engine is deterministic, so a ledger that was not kept is had by playing the round again.
    const int round = target_ ? target_round_ : match_->index();
    if ((needs_ledger() && !match_->world().ledger) || first_to_play(round) < match_->index())
      seek(round, target_.value_or(match_->world().cycle));
    if (command == "step" && target_) ++*target_;
    if (command == "step" && !target_ && !match_->at_end()) advance();
    if (command != "wish" || controls_.pace == 0) due_ms_ = browser::now_ms();
    changed_ = true;
    work();
  }

 private:
  bool needs_ledger() const { return controls_.ledger || controls_.gene_stop; }
  bool keeps_ledger() const { return needs_ledger() || controls_.pace > 0; }
  bool busy() const { return target_ || (!paused_ && !match_->at_end()); }

  int first_to_play(int round) const {
    return controls_.whole_ledger ? match_->first_without_ledger(round) : round;
  }

  /// Gives the page the match that is about to be closed, and the place in it.
  void hand_back() const {
    worker::post(
        Json::object({{"closed", true}, {"round", match_->index()}, {"cycle", match_->world().cycle}}),
        match_->replay().dump());
  }

  void open(JsonView replay) {
    match_.reset();
    match_.emplace(darwin::replay_from_json(replay), keeps_ledger());
    target_.reset();
    steps_ = 0;
    opened_ms_ = browser::now_ms();
    frame_wanted_ = true;
  }

  void seek(int round, int cycle) {
    const int first = first_to_play(round);
    match_->wind(first, first < round ? 0 : cycle, keeps_ledger());
    target_round_ = round;
    target_ = cycle;
  }

  void work() {
    double now = browser::now_ms();
    const double until = now + slice_ms;
    // Time lost to a slow cycle is not made up in a rush.
    due_ms_ = std::max(due_ms_, now - 4 * slice_ms);
    const auto is_due = [&] { return target_ || controls_.pace == 0 || due_ms_ <= now; };
    for (std::size_t done = 0; busy() && is_due() && now < until;) {
      if (target_) {
        approach_target();
      } else {
        advance();
        if (controls_.pace > 0) due_ms_ += match_->round().over() ? rest_ms : 1000.0 / controls_.pace;
      }
      changed_ = true;
      done += match_->world().living.size() + 1;
      if (done < work_between_clock_reads) continue;
      done = 0;
      now = browser::now_ms();
    }
    report();
    next_slice_ = {};
    if (busy()) next_slice_ = browser::after(is_due() ? 0 : std::max(due_ms_ - now, 4.0), [this] { work(); });
  }

  void approach_target() {
    // The match winds only as far as the score is known, so the rounds between are played.
    if (match_->index() < target_round_ && !match_->at_end())
      return match_->round().over() ? match_->wind(match_->index() + 1, 0, keeps_ledger()) : match_->step();
    if (match_->world().cycle < *target_ && !match_->round().over()) return match_->step();
    target_.reset();
  }

  /// One cycle, or on to the next round. It pauses if a stop is met.
  void advance() {
    if (match_->round().over()) {
      controls_.selected = {};
      return match_->wind(match_->index() + 1, 0, keeps_ledger());
    }
    const darwin::World& world = match_->world();
    const std::int64_t firings_before = firings();
    std::array<darwin::Cell, max_watched_cells> before{};
    const darwin::Bot* const watched = world.find(controls_.selected);
    for (int i = 0; watched != nullptr && i < max_watched_cells; ++i)
      before[i] = watched->memory[controls_.cell_stops[i]];

    match_->step();
    ++steps_;

    const darwin::Bot* const bot = watched == nullptr ? nullptr : world.find(controls_.selected);
    for (int i = 0; bot != nullptr && i < max_watched_cells; ++i) {
      if (bot->memory[controls_.cell_stops[i]] != before[i]) stopped_by_cell_ = controls_.cell_stops[i];
    }
    if (firings() > firings_before && (!controls_.gene_stop->selected_only || fired_in(bot))) {
      stopped_by_gene_ = controls_.gene_stop->gene;
      stopped_species_ = controls_.gene_stop->species;
      const auto slot = std::find_if(world.living.begin(), world.living.end(),
                                     [&](int each) { return fired_in(&world.bots[each]); });
      if (!fired_in(bot) && slot != world.living.end()) controls_.selected = world.bots[*slot].id();
      stopped_bot_ = controls_.selected;
    }
    paused_ |= stopped_by_gene_ != 0 || stopped_by_cell_ != 0;
  }

  /// How often the gene that stops the match has fired in its species.
  std::int64_t firings() const {
    const std::optional<GeneStop>& stop = controls_.gene_stop;
    return stop ? match_->world().ledger->species[stop->species].genes[stop->gene].fired : 0;
  }

  bool fired_in(const darwin::Bot* bot) const {
    if (bot == nullptr || bot->species != controls_.gene_stop->species) return false;
    const std::vector<std::uint16_t>& fired = match_->world().ledger->bots[bot->slot].fired;
    return std::find(fired.begin(), fired.end(), controls_.gene_stop->gene) != fired.end();
  }

  /// While it plays, a frame is sent only once the last has been drawn, so none can pile up.
  void report() {
    const double now = browser::now_ms();
    const bool too_soon = (target_ || controls_.pace == 0) && now < reported_ms_ + hurried_frame_ms;
    if (!changed_ || (busy() && (!frame_wanted_ || too_soon))) return;
    Frame frame = match_->frame(controls_);
    Status& status = frame.status;
    status.target = target_;
    status.paused = paused_;
    status.stopped_by_gene = stopped_by_gene_;
    status.stopped_by_cell = stopped_by_cell_;
    status.stopped_bot = stopped_bot_;
    status.stopped_species = stopped_species_;
    status.steps = steps_;
    status.elapsed_ms = now - opened_ms_;
    status.heap_bytes = emscripten_get_heap_size();
    worker::post(Json::object({{"order", order_}, {"divergence", match_->take_divergence().to_json()}}),
                 pack(std::move(frame)));
    changed_ = frame_wanted_ = false;
    reported_ms_ = now;
  }

  std::optional<SeekableMatch> match_;
  MatchControls controls_;
  /// The number of the last command that was obeyed.
  int order_ = 0;
  bool paused_ = false;
  /// The cycle that is sought, and its round.
  std::optional<int> target_;
  int target_round_ = 0;
  int stopped_by_gene_ = 0;
  int stopped_by_cell_ = 0;
  darwin::BotId stopped_bot_;
  int stopped_species_ = 0;
  bool changed_ = false;
  bool frame_wanted_ = true;
  std::int64_t steps_ = 0;
  double opened_ms_ = 0;
  double due_ms_ = 0;
  double reported_ms_ = 0;
  browser::Subscription next_slice_;
};

}  // namespace

std::unique_ptr<worker::Job> make_match_job() {
  return std::make_unique<MatchJob>();
}

}  // namespace palestra::page::darwin_page
