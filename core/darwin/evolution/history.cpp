#include "core/darwin/evolution/history.hpp"

#include <algorithm>

#include "core/darwin/scenario.hpp"

namespace palestra::darwin {
namespace {

constexpr std::size_t max_samples = 1024;
/// A world of very many species keeps fewer samples.
constexpr std::size_t max_censuses = 100'000;
constexpr std::size_t max_events = 500;
/// Among fewer bots than this, a takeover is no news.
constexpr int least_for_a_takeover = 10;

template <typename GroupOf>
std::vector<Census> take_census(const World& world, std::size_t groups, GroupOf group_of) {
  std::vector<std::array<double, measure_names.size()>> sums(groups);
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (bot.corpse) continue;
    const std::array<double, measure_names.size()> own{1.0,
                                                       bot.energy,
                                                       bot.body,
                                                       bot.genome->size() + 1.0,
                                                       1.0 * bot.heredity.generation,
                                                       1.0 * bot.heredity.mutations};
    for (std::size_t i = 0; i < own.size(); ++i) sums[group_of(bot)][i] += own[i];
  }
  std::vector<Census> all(groups);
  for (std::size_t group = 0; group < groups; ++group) {
    for (std::size_t i = 0; i < measure_names.size(); ++i) {
      const double divisor = is_mean(static_cast<Measure>(i)) ? std::max(sums[group][0], 1.0) : 1;
      all[group].values[i] = static_cast<float>(sums[group][i] / divisor);
    }
  }
  return all;
}

std::size_t count_lines(const World& world) {
  return std::count_if(world.species.begin(), world.species.end(),
                       [](const Species& kind) { return kind.fork == 0; });
}

std::vector<std::vector<std::int64_t>> subspecies_by_line(const World& world) {
  std::vector<std::vector<std::int64_t>> members(count_lines(world));
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (!bot.corpse) members[world.species[bot.species].line].push_back(bot.heredity.subspecies);
  }
  return members;
}

}  // namespace

std::vector<Census> census_by_species(const World& world) {
  return take_census(world, world.species.size(), [](const Bot& bot) { return bot.species; });
}

std::vector<Census> census_by_line(const World& world) {
  return take_census(world, count_lines(world),
                     [&](const Bot& bot) { return world.species[bot.species].line; });
}

std::size_t index_in(const FamilyTree& tree, std::int64_t number) {
  const auto found = std::partition_point(tree.begin(), tree.end(),
                                          [&](const Branch& branch) { return branch.number < number; });
  return found != tree.end() && found->number == number ? found - tree.begin() : 0;
}

void prune(FamilyTree& tree, std::span<const std::int64_t> members) {
  for (Branch& branch : tree) branch.alive = branch.clade = 0;
  for (const std::int64_t number : members) ++tree[index_in(tree, number)].alive;
  std::vector<int> living_children(tree.size());
  std::vector<std::size_t> parents(tree.size());
  for (std::size_t i = tree.size() - 1; i > 0; --i) {
    tree[i].clade += tree[i].alive;
    parents[i] = index_in(tree, tree[i].parent);
    tree[parents[i]].clade += tree[i].clade;
    living_children[parents[i]] += tree[i].clade > 0 ? 1 : 0;
  }
  tree[0].clade += tree[0].alive;

  // An ancestor that only passes the line on is dropped too, or the trunk would grow for ever.
  std::vector<std::int64_t> nearest_kept(tree.size());
  std::size_t kept = 1;
  for (std::size_t i = 1; i < tree.size(); ++i) {
    tree[i].parent = nearest_kept[parents[i]];
    const bool stays = tree[i].alive > 0 || living_children[i] > 1;
    nearest_kept[i] = stays ? tree[i].number : tree[i].parent;
    if (stays) tree[kept++] = tree[i];
  }
  tree.resize(kept);
}

void History::follow(const World& world) {
  lines_.resize(count_lines(world));
  for (const NewSubspecies& mutant : world.new_subspecies) {
    FamilyTree& tree = lines_[mutant.line].tree;
    if (mutant.number <= tree.back().number || mutant.parent >= mutant.number) continue;
    tree.push_back({mutant.number, mutant.parent, world.cycle, mutant.generation, mutant.mutations});
  }
  note_extinctions(world);
  if (world.cycle % sample_cycles != 0) return;
  note_takeovers(world);
  if (world.cycle % interval_ == 0) add_sample(world);
}

FamilyTree History::tree_of(const World& world, int line) const {
  FamilyTree tree = line < std::ssize(lines_) ? lines_[line].tree : Line().tree;
  prune(tree, subspecies_by_line(world)[line]);
  return tree;
}

void History::note_extinctions(const World& world) {
  for (const Species& kind : world.species) {
    if (kind.alive > 0) lines_[kind.line].extinct = false;
  }
  for (const Species& kind : world.species) {
    if (kind.alive > 0 || lines_[kind.line].extinct) continue;
    const auto lives_on = [&](const Species& other) { return other.line == kind.line && other.alive > 0; };
    if (world.last_fork > 0 && std::any_of(world.species.begin(), world.species.end(), lives_on)) continue;
    lines_[kind.line].extinct = true;
    if (world.cycle > 0) add_event({Event::Kind::extinction, world.cycle, kind.line});
  }
}

void History::note_takeovers(const World& world) {
  const std::vector<std::vector<std::int64_t>> members = subspecies_by_line(world);
  for (int index = 0; index < std::ssize(lines_); ++index) {
    Line& line = lines_[index];
    prune(line.tree, members[index]);
    // Once pruned, an ancestor of all comes right after the founders.
    if (line.tree.size() < 2 || line.tree[0].clade < least_for_a_takeover) continue;
    const Branch& first = line.tree[1];
    if (first.clade < line.tree[0].clade || first.number <= line.common_ancestor) continue;
    line.common_ancestor = first.number;
    add_event({Event::Kind::takeover, world.cycle, index, first.number, first.cycle});
  }
  for (const Species& kind : world.species) {
    Line& line = lines_[kind.line];
    if (kind.fork <= line.leading_fork || kind.alive < least_for_a_takeover ||
        2 * kind.alive <= line.tree[0].clade)
      continue;
    line.leading_fork = kind.fork;
    add_event({Event::Kind::fork, world.cycle, kind.line, kind.fork});
  }
}

void History::add_sample(const World& world) {
  samples_.push_back({world.cycle, census_by_line(world)});
  if (samples_.size() <= max_samples && samples_.size() * lines_.size() <= max_censuses) return;
  if (interval_ <= max_world_cycles / 2) interval_ *= 2;
  std::erase_if(samples_, [&](const Sample& sample) { return sample.cycle % interval_ != 0; });
}

void History::add_event(const Event& event) {
  if (events_.size() >= max_events) {
    // Algae die out and come back, so an extinction is only spared while they are few.
    const auto is_minor = [](const Event& old) { return old.kind != Event::Kind::extinction; };
    const auto half = events_.begin() + max_events / 2;
    events_.erase(std::find_if(events_.begin(), half, is_minor));
  }
  events_.push_back(event);
}

void History::transfer(Archive& archive, int line_count) {
  archive.list(lines_, line_count, [&](Line& line) {
    std::int64_t previous = -1;
    archive.list(line.tree, INT32_MAX, [&](Branch& branch) {
      archive.whole(branch.number, previous + 1, previous < 0 ? 0 : max_archived_count);
      previous = branch.number;
      archive.whole(branch.parent, 0, std::max<std::int64_t>(branch.number - 1, 0));
      for (int* count : {&branch.cycle, &branch.generation, &branch.mutations})
        archive.whole(*count, 0, max_world_cycles);
    });
    archive.require(!line.tree.empty());
    archive.whole(line.extinct);
    archive.whole(line.common_ancestor, 0, max_archived_count);
    archive.whole(line.leading_fork);
  });
  archive.whole(interval_, sample_cycles, max_world_cycles);
  archive.list(samples_, 2 * max_samples, [&](Sample& sample) {
    archive.whole(sample.cycle, 0, max_world_cycles);
    archive.list(sample.lines, line_count, [&](Census& census) {
      for (float& value : census.values) archive.real(value, -1e30, 1e30);
    });
  });
  archive.list(events_, max_events, [&](Event& event) {
    archive.whole(event.kind, 0, event_names.size() - 1);
    archive.whole(event.cycle, 0, max_world_cycles);
    archive.whole(event.line, 0, line_count - 1);
    archive.whole(event.number, 0, max_archived_count);
    archive.whole(event.since, 0, max_world_cycles);
  });
}

}  // namespace palestra::darwin
