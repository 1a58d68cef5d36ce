#include "wasm/darwin/evolve/world_watcher.hpp"

#include <algorithm>

#include "core/darwin/evolution/champions.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::size_t max_listed_changes = 50;

}  // namespace

Specimen WorldWatcher::specimen_of(const darwin::Bot& bot) const {
  const darwin::World& world = simulation_.world();
  Specimen specimen{world.cycle, world.species[bot.species].line, bot.serial, bot.heredity, bot.children};
  for (const int slot : world.living) {
    const darwin::Bot& other = world.bots[slot];
    if (other.corpse || world.species[other.species].line != specimen.line) continue;
    ++specimen.bots;
    specimen.carriers += other.genome->hash == bot.genome->hash ? 1 : 0;
  }
  specimen.text = darwin::export_bot(simulation_.scenario(), world, bot);
  return specimen;
}

void WorldWatcher::select(darwin::BotId id) {
  if (id.serial != selected_.serial) {
    selected_ = {};
    selected_genome_ = nullptr;
  }
  const darwin::Bot* const bot = simulation_.world().find(id);
  if (bot == nullptr || bot->corpse) return;
  selected_ = specimen_of(*bot);
  selected_genome_ = bot->genome;
}

const darwin::Bot* WorldWatcher::find_subject(int line, Subject subject, std::int64_t subspecies) const {
  const darwin::World& world = simulation_.world();
  if (subject == Subject::commonest) return darwin::commonest_genome(world, line).bot;
  for (const darwin::Bot* const bot : darwin::rank_bots(world)) {
    if (world.species[bot->species].line != line) continue;
    if (subject == Subject::fittest ||
        (subject == Subject::subspecies && bot->heredity.subspecies == subspecies))
      return bot;
  }
  return nullptr;
}

void WorldWatcher::examine(int line, Subject subject, std::int64_t subspecies) {
  const darwin::World& world = simulation_.world();
  assay_.reset();
  examination_ = {{world.cycle, line}};
  darwin::GenomePtr genome;
  if (const darwin::Bot* const bot = find_subject(line, subject, subspecies)) {
    examination_.specimen = specimen_of(*bot);
    genome = bot->genome;
  } else if (subject == Subject::selected && selected_genome_) {
    examination_.specimen = selected_;
    genome = selected_genome_;
  } else {
    return;
  }
  line = examination_.specimen.line;
  examination_.genes = darwin::diff_genes(*world.species[world.root_of(line)].genome, *genome);
  if (darwin::commonest_genome(world, line).bots == 0) return;
  examination_.progress = assay_.emplace(world, line, genome).progress();
}

void WorldWatcher::step_assay() {
  if (!assay_) return;
  assay_->step();
  examination_.progress = assay_->progress();
  if (examination_.effects.size() < assay_->effects().size()) examination_.effects = assay_->effects();
  if (assay_->over()) assay_.reset();
}

std::vector<LoggedChange> WorldWatcher::latest_changes() const {
  const auto made = std::span(simulation_.scenario().changes).first(simulation_.changes_made());
  std::vector<LoggedChange> log;
  for (const darwin::ScenarioChange& change : made.last(std::min(made.size(), max_listed_changes))) {
    for (const auto& [key, value] : change.settings.view().members()) {
      const double number = value.is_number()                       ? value.number()
                            : value.is_boolean() && value.boolean() ? 1
                                                                    : 0;
      log.push_back({change.cycle,
                     value.is_text() ? std::string(key) + " = " + value.text() : std::string(key),
                     value.is_text() ? NAN : number});
    }
    for (const darwin::ScenarioSpecies& species : change.species)
      log.push_back({change.cycle, species.dna.name, static_cast<double>(species.count), true});
  }
  return log;
}

WorldFrame WorldWatcher::frame(const WorldControls& controls) {
  const darwin::World& world = simulation_.world();
  select(controls.selected);
  WorldFrame frame{.status = {.cycle = world.cycle,
                              .bot_cycles = world.bot_cycles,
                              .seed = simulation_.scenario().seed,
                              .shining = world.daylight.shining,
                              .cost_multiplier = world.market.multiplier,
                              .rules = world.rules,
                              .ecology = world.ecology,
                              .reference = selected_.serial},
                   .view = controls.view,
                   .coloring = controls.coloring,
                   .events = simulation_.history().events(),
                   .changes = latest_changes(),
                   .selected = selected_};
  const std::vector<darwin::Census> censuses = darwin::census_by_line(world);
  for (const darwin::Species& kind : world.species) {
    frame.species.push_back({kind.line, kind.fork});
    if (kind.fork > 0) ++frame.lines[kind.line].forks;
    if (kind.fork == 0)
      frame.lines.push_back({simulation_.scenario().name_of(kind), kind.vegetable, 0, censuses[kind.line]});
  }
  if (const darwin::Bot* const bot = world.find(controls.selected)) {
    InspectedBot& seen = frame.bot.emplace(inspected(*bot));
    if (world.ledger) {
      seen.account = world.ledger->bots[bot->slot].account;
      frame.fired = world.ledger->bots[bot->slot].fired;
    }
  }

  if (controls.view == WorldView::field) frame.picture = picture_of(world);
  if (frame.lines.empty()) return frame;
  frame.tree_line = std::min<int>(controls.line, std::ssize(frame.lines) - 1);
  if (controls.view == WorldView::field) {
    tinter_.tint(
        frame, world,
        *(selected_genome_ ? selected_genome_ : world.species[world.root_of(frame.tree_line)].genome));
  } else if (controls.view == WorldView::charts) {
    frame.samples = simulation_.history().samples();
    frame.samples.push_back({world.cycle, censuses});
  } else if (controls.view == WorldView::tree) {
    frame.tree = simulation_.history().tree_of(world, frame.tree_line);
  } else {
    frame.examination = examination_;
  }
  return frame;
}

}  // namespace palestra::page::darwin_page
