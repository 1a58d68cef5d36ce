// The order and the form of these values are version 1 of a saved world.
#include "core/darwin/evolution/world_state.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/darwin/scenario.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// These bounds are far above anything that arises, and far below what would overflow.
constexpr double max_length = 1e6;
constexpr double max_amount = 1e6;
constexpr double max_energy = 1e18;
constexpr double max_angle = 1000;
constexpr double max_wait = 1000;

class StateTransfer {
 public:
  StateTransfer(Archive& archive, World& world) : archive_(archive), world_(world) {}

  void transfer() {
    transfer_counters();
    transfer_sky();
    transfer_market();
    transfer_species();
    int previous = no_slot;
    archive_.list(world_.living, max_world_bots, [&](int& slot) {
      archive_.whole(slot, previous + 1, max_world_bots - 1);
      previous = slot;
      if (archive_.reading()) world_.bots.resize(slot + 1);
      transfer_bot(world_.bots[slot]);
    });
    archive_.list(world_.shots, max_world_shots, [&](Shot& shot) { transfer_shot(shot); });
    if (archive_.reading()) work_out_the_rest();
  }

 private:
  void vec(Vec& value, double most) {
    archive_.real(value.x, -most, most);
    archive_.real(value.y, -most, most);
  }
  int last_species() const { return static_cast<int>(world_.species.size()) - 1; }

  void transfer_counters() {
    // A Random is nothing but these words.
    auto& state = const_cast<std::array<std::uint64_t, 4>&>(world_.random.state());
    for (std::uint64_t& word : state) archive_.bits(word);
    archive_.require((state[0] | state[1] | state[2] | state[3]) != 0);
    archive_.whole(world_.cycle, 0, max_world_cycles);
    archive_.whole(world_.bot_cycles, 0, max_archived_count);
    archive_.whole(world_.last_serial);
    archive_.whole(world_.last_fork, 0, max_world_cycles);
    archive_.whole(world_.chloroplast_units, 0, 100 * max_world_bots);
    archive_.whole(world_.restock_wait, 0, max_world_cycles);
  }

  void transfer_sky() {
    Sun& sun = world_.sun;
    archive_.real(sun.centre, -1, 2);
    archive_.real(sun.size, -1, 2);
    archive_.whole(sun.drift, -1, 1);
    archive_.whole(sun.growth, -1, 1);
    archive_.real(sun.shade, 0, 1);
    Daylight& daylight = world_.daylight;
    archive_.whole(daylight.day);
    archive_.whole(daylight.shining);
    archive_.whole(daylight.clock, 0, max_world_cycles);
    archive_.real(daylight.energy, -1e30, 1e30);
  }

  void transfer_market() {
    Market& market = world_.market;
    archive_.real(market.multiplier, -max_moving_multiplier, max_moving_multiplier);
    archive_.real(market.suspended, -max_moving_multiplier, max_moving_multiplier);
    archive_.whole(market.countdown, 0, 100);
    for (int& count : market.recent) archive_.whole(count, 0, max_world_bots);
    for (int& count : market.samples) archive_.whole(count, 0, max_world_bots);
  }

  void transfer_species() {
    const std::vector<Species> lines = archive_.reading() ? world_.species : std::vector<Species>();
    int roots = 0;
    archive_.list(world_.species, 2 * max_scenario_species, [&](Species& kind) {
      int fork = kind.fork;
      int line = kind.line;
      archive_.whole(fork, 0, world_.last_fork);
      archive_.whole(line, fork == 0 ? roots : 0, fork == 0 ? roots : roots - 1);
      roots += fork == 0 ? 1 : 0;
      if (archive_.reading()) {
        archive_.require(line < std::ssize(lines));
        kind = lines[line];
        kind.fork = fork;
      }
      archive_.whole(kind.born, 0, max_archived_count);
      archive_.whole(kind.died, 0, max_archived_count);
      archive_.whole(kind.last_subspecies, 0, max_archived_count);
      int offence = kind.offence ? static_cast<int>(*kind.offence) : -1;
      archive_.whole(offence, -1, offence_names.size() - 1);
      if (archive_.reading() && offence >= 0) kind.offence = static_cast<Offence>(offence);
    });
    archive_.require(roots == std::ssize(lines) &&
                     (!world_.algae || world_.species[*world_.algae].fork == 0));
  }

  /// A genome is written out where it first comes, and after that by its number, from 1.
  void transfer_genome(GenomePtr& genome) {
    std::size_t number = 0;
    if (!archive_.reading() && genome)
      number = numbers_.try_emplace(genome->identity, genomes_.size() + 1).first->second;
    archive_.whole(number, 0, std::ssize(genomes_) + 1);
    if (number > genomes_.size()) {
      std::vector<Token> tokens = genome ? genome->tokens : std::vector<Token>();
      archive_.list(tokens, max_dna_words, [&](Token& token) {
        archive_.whole(token.op, 0, static_cast<int>(Op::stop));
        if (token.op == Op::number || token.op == Op::read) archive_.whole(token.value);
        archive_.whole(token.origin);
      });
      genomes_.push_back(genome ? genome : std::make_shared<const Genome>(std::move(tokens)));
    }
    if (archive_.reading() && number > 0) genome = genomes_[number - 1];
  }

  /// Most cells are 0, so each of the others comes with its distance from the last.
  void transfer_memory(Memory& memory) {
    for (int address = 0;;) {
      int step = 1;
      while (!archive_.reading() && address + step <= memory_cells && memory[address + step] == 0) ++step;
      if (address + step > memory_cells) step = 0;
      archive_.whole(step, 0, memory_cells - address);
      if (step == 0) return;
      archive_.whole(memory[address += step]);
    }
  }

  void transfer_body(Bot& bot) {
    for (Vec* place : {&bot.position, &bot.velocity, &bot.displacement}) vec(*place, max_length);
    vec(bot.forward, 2);
    archive_.real(bot.radius, 1, 1000);
    archive_.real(bot.mass, 0, max_amount);
    for (float* angle : {&bot.aim, &bot.spin}) archive_.real(*angle, -max_angle, max_angle);
    for (float* energy : {&bot.energy, &bot.remembered_energy})
      archive_.real(*energy, -max_energy, max_energy);
    for (float* body : {&bot.body, &bot.remembered_body, &bot.organism_body})
      archive_.real(*body, -max_amount, max_amount);
    for (float* stock : {&bot.shell, &bot.slime, &bot.venom, &bot.poison, &bot.waste, &bot.permanent_waste})
      archive_.real(*stock, -1, max_amount);
    archive_.real(bot.chloroplasts, 0, max_stock);
    for (bool* flag : {&bot.anchored, &bot.multibot, &bot.doomed, &bot.corpse}) archive_.whole(*flag);
    for (Affliction* affliction : {&bot.paralysis, &bot.poisoning}) {
      archive_.real(affliction->cycles, 0, max_stock);
      archive_.whole(affliction->active);
      archive_.whole(affliction->address, 0, memory_cells);
      archive_.whole(affliction->value);
    }
    archive_.whole(bot.buoyancy, 0, max_value);
    archive_.whole(bot.kills, 0, max_value);
    for (int* count : {&bot.age, &bot.children, &bot.decay_timer}) archive_.whole(*count, 0, world_.cycle);
  }

  void transfer_heredity(Bot& bot) {
    Heredity& heredity = bot.heredity;
    for (std::int16_t& rate : heredity.rates) archive_.whole(rate, 0, max_value);
    archive_.whole(heredity.mutates);
    for (std::uint8_t& channel : heredity.color) archive_.whole(channel);
    archive_.whole(heredity.generation, 0, max_value);
    archive_.whole(heredity.mutations, 0, max_value);
    archive_.whole(heredity.subspecies, 0, max_archived_count);
    archive_.real(bot.strike_wait, 0, max_wait);
    archive_.real(bot.delta_wait, 0, max_wait);
    for (Cell& value : bot.inheritance) archive_.whole(value);

    for (GenomePtr* genome : {&bot.genome, &bot.sperm, &bot.virus}) transfer_genome(*genome);
    archive_.require(bot.genome != nullptr);
    archive_.whole(bot.sperm_species, no_species, last_species());
    archive_.whole(bot.fertile_cycles);
    archive_.whole(bot.barren_until);
    const int has_virus = bot.virus ? 1 : 0;
    archive_.whole(bot.virus_gene, has_virus, bot.virus ? bot.virus->gene_count() : 0);
    archive_.whole(bot.virus_timer, has_virus, has_virus * max_value);
  }

  void transfer_bot(Bot& bot) {
    archive_.whole(bot.species, 0, last_species());
    archive_.whole(bot.serial);
    archive_.whole(bot.parent);
    transfer_body(bot);
    transfer_heredity(bot);
    transfer_memory(bot.memory);
    archive_.whole(bot.tie_marks);
    archive_.whole(bot.sharing_pause);
    archive_.whole(bot.tie_count, 0, max_ties);
    for (TieEnd& end : bot.ties()) {
      archive_.whole(end.partner, 0, max_world_bots - 1);
      archive_.whole(end.port);
      archive_.whole(end.clock);
      for (bool* flag : {&end.maker, &end.birth, &end.hard, &end.locked}) archive_.whole(*flag);
      archive_.real(end.rest_length, -max_length, max_length);
      archive_.real(end.stiffness, 0, 1);
      archive_.real(end.damping, 0, 1);
      archive_.real(end.angle, -max_angle, max_angle);
    }
  }

  void transfer_shot(Shot& shot) {
    for (Vec* place : {&shot.position, &shot.previous, &shot.velocity}) vec(*place, 100 * max_length);
    archive_.whole(shot.kind, shot_kind::sperm, memory_cells);
    archive_.real(shot.range, 0, 100'000);
    archive_.whole(shot.age, 0, static_cast<int>(shot.range));
    archive_.real(shot.charge, 0, 100 * max_amount);
    archive_.real(shot.value, INT16_MIN, INT16_MAX);
    archive_.whole(shot.owner.slot, 0, max_world_bots - 1);
    archive_.whole(shot.owner.serial);
    archive_.whole(shot.species, no_species, last_species());
    archive_.whole(shot.target_address);
    archive_.whole(shot.target_value);
    transfer_genome(shot.genome);
    archive_.whole(shot.gene, 0, shot.genome ? shot.genome->gene_count() : 0);
    archive_.require(shot.kind != 0 && (shot.kind != shot_kind::virus || shot.gene > 0));
  }

  void work_out_the_rest() {
    for (const int slot : world_.living) {
      Bot& bot = world_.bots[slot];
      Species& kind = world_.species[bot.species];
      bot.slot = slot;
      bot.alive = true;
      bot.origin = bot.position;
      bot.vegetable = kind.vegetable && !bot.corpse;
      ++(bot.corpse ? world_.corpses : kind.alive);
      world_.dna_words += bot.genome->size();
      archive_.require(world_.free || !bot.corpse);
    }
    for (const int slot : world_.living) {
      for (const TieEnd& end : world_.bots[slot].ties()) {
        archive_.require(end.partner != slot && end.partner < std::ssize(world_.bots));
        const std::span<const TieEnd> theirs = std::as_const(world_).bots[end.partner].ties();
        const auto leads_back = [slot](const TieEnd& other) { return other.partner == slot; };
        archive_.require(std::count_if(theirs.begin(), theirs.end(), leads_back) == 1);
      }
    }
    place_band(world_);
    reprice(world_);
  }

  Archive& archive_;
  World& world_;
  std::vector<GenomePtr> genomes_;
  /// By identity.
  std::unordered_map<std::uint64_t, std::size_t> numbers_;
};

}  // namespace

void transfer_state(Archive& archive, World& world) {
  StateTransfer(archive, world).transfer();
}

}  // namespace palestra::darwin
