#include <algorithm>

#include <emscripten/heap.h>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/darwin/evolution/report.hpp"
#include "wasm/browser/channel.hpp"
#include "wasm/darwin/evolve/world_watcher.hpp"
#include "wasm/darwin/jobs.hpp"

namespace palestra::page::darwin_page {
namespace {

/// The longest that a command waits to be heard.
constexpr double world_slice_ms = 12;
/// Reading the clock costs about as much as a cycle of a few bots, so it is read after this many bot-cycles.
constexpr std::size_t bot_cycles_between_clock_reads = 2000;
/// At unlimited speed, or with the field out of view, more frames would only take time from the engine.
constexpr double slow_frame_ms = 125;
constexpr double least_ms_between_saves = 2000;
/// A large world is saved less often, so that this is all the time that saving takes.
constexpr double saving_share = 0.02;

darwin::Simulation read_simulation(JsonView order, const std::string& bytes) {
  const std::string& source = order["source"].text();
  const std::optional<JsonView> files = order.find("files");
  Json document;
  try {
    document = Json::parse_file(bytes, source);
  } catch (const InputError&) {
    throw InputError(Message("world.damaged").at(source));
  }
  if (!files) return darwin::Simulation::load(document.view());
  std::vector<JsonView> texts = files->items();
  std::size_t next = 0;
  // The page has read this scenario, and lists the files in the order in which it asked for them.
  const auto load_file = [&](const std::string& /*path*/) {
    const JsonView file = texts.at(next++);
    return darwin::load_dna(file["text"].text(), file["name"].text());
  };
  return {darwin::scenario_from_json(document.view(), load_file, order["seed"].integer64()), document.view()};
}

class WorldJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& bytes) override {
    const std::string& command = data["do"].text();
    if (command == "seen") {
      frame_wanted_ = true;
      if (!busy()) report();
      return;
    }
    order_ = data["order"].integer();
    try {
      obey(command, data, bytes);
    } catch (const InputError& error) {
      worker::post(Json::object({{"refusal", error.message().to_json()}, {"order", order_}}));
    }
    changed_ = true;
    work();
  }

 private:
  struct OpenWorld {
    OpenWorld(darwin::Simulation opened, JsonView order)
        : simulation(std::move(opened)), name(order["name"].text()), session(order["session"].text()) {}

    darwin::Simulation simulation;
    WorldWatcher watcher{simulation};
    std::string name;
    std::string session;
    bool unsaved = false;
    int ledger_since = 0;
    double engine_ms = 0;
  };

  void obey(const std::string& command, JsonView data, const std::string& bytes) {
    if (command == "wish") controls_ = unpack_world_controls(bytes);
    if (command == "open") open(data, bytes);
    if (command == "close") close();
    if (!open_) return;
    darwin::Simulation& simulation = open_->simulation;
    if (const auto paused = data.find("paused")) {
      paused_ = paused->boolean();
      due_ms_ = browser::now_ms();
    }
    if (controls_.ledger != simulation.world().ledger.has_value()) {
      simulation.keep_ledger(controls_.ledger);
      open_->ledger_since = simulation.world().cycle;
    }
    open_->watcher.select(controls_.selected);
    if (command == "step") advance();
    if (command == "file") send_file(data["kind"].text());
    if (command == "examine") {
      open_->watcher.examine(data["line"].integer(), static_cast<Subject>(data["subject"].integer()),
                             data["subspecies"].integer64());
    }
    if (command == "change") {
      simulation.change(data["change"]);
      open_->unsaved = true;
      save();
    }
  }

  void open(JsonView order, const std::string& bytes) {
    auto next = std::make_unique<OpenWorld>(read_simulation(order, bytes), order);
    close();
    open_ = std::move(next);
    open_->unsaved = !order["stored"].boolean();
    controls_.selected = {};
    controls_.stop_at = order.find("stop_at") ? std::optional(order["stop_at"].integer64()) : std::nullopt;
    frame_wanted_ = true;
    save();
  }

  void close() {
    if (open_) save();
    open_.reset();
  }

  void save() {
    if (!std::exchange(open_->unsaved, false)) return;
    const double started = browser::now_ms();
    const darwin::World& world = open_->simulation.world();
    const Json summary = Json::object({{"name", open_->name},
                                       {"cycle", world.cycle},
                                       {"bots", std::ssize(world.living) - world.corpses},
                                       {"seed", open_->simulation.scenario().seed}});
    worker::post(Json::object({{"saved", summary}, {"session", open_->session}}), open_->simulation.save());
    next_save_ms_ = started + std::max(least_ms_between_saves, (browser::now_ms() - started) / saving_share);
  }

  void send_file(const std::string& kind) const {
    const darwin::Simulation& simulation = open_->simulation;
    const std::array runs{darwin::record_of(simulation)};
    worker::post(
        Json::object({{"file", fmt::format("{}-{}.{}", open_->name, simulation.world().cycle, kind)}}),
        kind == "world"  ? simulation.save()
        : kind == "json" ? simulation.recipe().dump(2) + "\n"
        : kind == "csv"  ? darwin::series_csv(runs[0])
                         : darwin::evolution_report(open_->name, runs));
  }

  bool busy() const { return open_ && (!paused_ || open_->watcher.assaying()); }

  void advance() {
    open_->simulation.step();
    open_->unsaved = changed_ = true;
    paused_ |= open_->simulation.world().cycle == controls_.stop_at;
  }

  void work() {
    next_slice_ = {};
    if (!open_) return;
    run_cycles();
    for (const double until = browser::now_ms() + world_slice_ms;
         open_->watcher.assaying() && browser::now_ms() < until;) {
      open_->watcher.step_assay();
      changed_ = true;
    }
    const double now = browser::now_ms();
    if (paused_ || now >= next_save_ms_) save();
    report();
    const bool is_due = open_->watcher.assaying() || controls_.pace == 0 || due_ms_ <= now;
    if (busy()) next_slice_ = browser::after(is_due ? 0 : std::max(due_ms_ - now, 4.0), [this] { work(); });
  }

  void run_cycles() {
    const double started = browser::now_ms();
    double now = started;
    // Time lost to a slow cycle is not made up in a rush.
    due_ms_ = std::max(due_ms_, now - 4 * world_slice_ms);
    for (std::size_t done = 0;
         !paused_ && (controls_.pace == 0 || due_ms_ <= now) && now < started + world_slice_ms;) {
      advance();
      if (controls_.pace > 0) due_ms_ += 1000.0 / controls_.pace;
      done += open_->simulation.world().living.size() + 1;
      if (done < bot_cycles_between_clock_reads) continue;
      done = 0;
      now = browser::now_ms();
    }
    open_->engine_ms += browser::now_ms() - started;
  }

  /// While it is busy, a frame is sent only once the last has been drawn, so none can pile up.
  void report() {
    const double now = browser::now_ms();
    const bool is_slow = controls_.pace == 0 || controls_.view != WorldView::field || paused_;
    const bool too_soon = is_slow && reported_order_ == order_ && now < reported_ms_ + slow_frame_ms;
    if (!open_ || !changed_ || (busy() && (!frame_wanted_ || too_soon))) return;
    WorldFrame frame = open_->watcher.frame(controls_);
    WorldStatus& status = frame.status;
    status.paused = paused_;
    status.hash = paused_ ? open_->simulation.world().hash() : 0;
    status.ledger_since = open_->ledger_since;
    status.engine_ms = open_->engine_ms;
    status.heap_bytes = emscripten_get_heap_size();
    worker::post(Json::object({{"order", order_}, {"name", open_->name}, {"session", open_->session}}),
                 pack(std::move(frame)));
    changed_ = frame_wanted_ = false;
    reported_ms_ = now;
    reported_order_ = order_;
  }

  std::unique_ptr<OpenWorld> open_;
  WorldControls controls_;
  /// The numbers of the last command that was obeyed, and of the last that a frame has answered.
  int order_ = 0;
  int reported_order_ = 0;
  bool paused_ = false;
  bool changed_ = false;
  bool frame_wanted_ = true;
  double due_ms_ = 0;
  double reported_ms_ = 0;
  double next_save_ms_ = 0;
  browser::Subscription next_slice_;
};

}  // namespace

std::unique_ptr<worker::Job> make_world_job() {
  return std::make_unique<WorldJob>();
}

}  // namespace palestra::page::darwin_page
