#include <algorithm>

#include "core/darwin/world/cycle.hpp"

namespace palestra::darwin {
namespace {

/// The ties that have cells of their own, from `tieang1` and `tielen1`.
constexpr int numbered_ties = 4;

/// A percentage in which 0, and so 100, means all.
int percentage(int value) {
  return value % 100 == 0 ? 100 : value % 100;
}

void share_energy(World& world, Bot& bot, Bot& partner) {
  if (bot.energy < 0 || partner.energy < 0) return;
  const float wanted =
      (bot.energy + partner.energy) * (static_cast<float>(percentage(bot.memory[cell::sharenrg])) / 100);
  const float most_taken = std::min({bot.body, partner.energy, max_stock - bot.energy});
  const float most_given = std::min({bot.body, bot.energy, max_stock - partner.energy});
  const float taken = limit(wanted - bot.energy, -most_given, most_taken);
  earn(world, bot, Cause::sharing, taken);
  pay(world, partner, Cause::sharing, taken);
  pay(world, bot, Cause::ties, std::abs(taken) / 100);
  if (taken > 0 && partner.energy < 0.5F) note_drained(partner, bot);
}

void share_stock(float& own, float& theirs, int percent) {
  const float total = own + theirs;
  own = limit(total * (static_cast<float>(std::min(percent, 99)) / 100), total - max_stock, max_stock);
  theirs = limit(total - own, 0, max_stock);
}

void share(World& world, Bot& bot, Bot& partner) {
  const Memory& memory = bot.memory;
  if (memory[cell::sharenrg] > 0) share_energy(world, bot, partner);
  if (memory[cell::sharewaste] > 0) share_stock(bot.waste, partner.waste, memory[cell::sharewaste]);
  if (memory[cell::shareshell] > 0) {
    share_stock(bot.shell, partner.shell, memory[cell::shareshell]);
    bot.memory[cell::shell] = to_cell(bot.shell);
    partner.memory[cell::shell] = to_cell(partner.shell);
  }
  if (memory[cell::shareslime] > 0) share_stock(bot.slime, partner.slime, memory[cell::shareslime]);
  if (memory[cell::sharechlr] <= 0 || bot.sharing_pause > 0) return;
  if (world.scratch.gene_pool.distance(*bot.genome, *partner.genome) <= 0.25) {
    share_stock(bot.chloroplasts, partner.chloroplasts, memory[cell::sharechlr]);
  } else {
    bot.sharing_pause = 8;
  }
}

void set_gap(World& world, const Bot& bot, TieEnd& end, int gap) {
  const float distance = static_cast<float>(gap) + bot.radius + world.bots[end.partner].radius;
  end.rest_length = far_end(world, bot, end).rest_length =
      static_cast<float>(std::min(nearest(distance), max_value));
}

void shape(World& world, const Bot& bot, TieEnd& end) {
  const Memory& memory = bot.memory;
  if (const int angle = memory[cell::fixang]; angle != no_angle) {
    end.locked = angle >= 0;
    if (end.locked) end.angle = static_cast<float>(angle % units_per_turn) / units_per_radian;
  }
  if (memory[cell::fixlen] != 0) set_gap(world, bot, end, std::abs(memory[cell::fixlen]));
  if (memory[cell::stifftie] != 0) {
    const auto level = static_cast<float>(std::max(percentage(memory[cell::stifftie]), 1));
    for (TieEnd* either : {&end, &far_end(world, bot, end)}) {
      either->stiffness = 0.0025F * level;
      either->damping = 0.005F * level;
    }
  }
}

void handle_numbered_cells(World& world, Bot& bot) {
  for (int index = 0; index < std::min(bot.tie_count, numbered_ties); ++index) {
    TieEnd& end = bot.tie_ends[index];
    if (!end.hard) continue;
    Cell& angle = bot.memory[cell::tieang1 + index];
    Cell& gap = bot.memory[cell::tielen1 + index];
    const unsigned angle_mark = tie_mark(Op::store, cell::tieang1 + index);
    const unsigned gap_mark = tie_mark(Op::store, cell::tielen1 + index);
    if ((bot.tie_marks & gap_mark) != 0) set_gap(world, bot, end, gap);
    if ((bot.tie_marks & angle_mark) != 0) {
      end.locked = true;
      end.angle = static_cast<float>(angle) / units_per_radian;
    }
    bot.tie_marks &= ~(angle_mark | gap_mark);
    const Bot& partner = world.bots[end.partner];
    const float bearing = bearing_of(bot, partner.position);
    gap = to_cell(gap_between(bot, partner));
    angle = to_cell((bearing < 0 ? bearing + full_turn : bearing) * units_per_radian);
  }
}

/// One use of `.tieloc` to move something. Each of these gives how much it moved.
struct Transfer {
  World& world;
  Bot& bot;
  Bot& partner;
  bool gives;

  Bot& source() const { return gives ? bot : partner; }
  Bot& sink() const { return gives ? partner : bot; }

  bool is_repelled(float amount) const {
    const float dose = std::abs(amount) / 4;
    if (gives || (partner.species == bot.species && !partner.corpse) || partner.poison <= dose) return false;
    afflict(world, bot.poisoning, dose, partner.memory[cell::ploc], partner.memory[cell::pval]);
    partner.poison -= dose;
    partner.memory[cell::poison] = to_cell(partner.poison);
    return true;
  }

  /// Energy or body.
  float feed(float amount, bool is_body) const {
    if (bot.age == 0 || bot.energy < 0 || bot.body < 0) return 0;
    if (partner.species != bot.species) commit(world, bot, Offence::tie_feeding);
    const float most = is_body ? (gives ? 100 : 300) : (gives ? 1000 : 3000);
    const float& stock = is_body ? source().body : source().energy;
    // Decay can leave a corpse with less than no body.
    if (is_body && stock < 0) return 0;
    amount = std::min({amount, most, stock});
    if (is_repelled(amount)) return 0;

    if (is_body) {
      source().body -= amount;
    } else {
      pay(world, source(), gives ? Cause::ties : Cause::damage, amount);
    }
    earn(world, sink(), Cause::food, amount * (is_body ? 0.03F : 0.7F));
    add_stock(sink().body, amount * (is_body ? 0.987F : 0.029F));
    sink().waste = std::max(0.F, sink().waste + amount * 0.01F);
    update_radius(world, sink());
    if (gives) return amount;

    if (!partner.corpse)
      note_harm(world, partner, bot.species, Weapon::tie, is_body ? 0 : amount, is_body ? amount : 0);
    if (stock < 0.5F) note_drained(partner, bot);
    if (stock <= 0 && !partner.doomed) count_kill(bot);
    return amount;
  }

  float venom(float amount) const {
    amount = std::min({amount, 100.F, source().venom});
    source().venom -= amount;
    if (!gives) {
      add_stock(bot.venom, amount);
    } else if (amount > 0) {
      afflict(world, partner.paralysis, amount, bot.memory[cell::vloc], bot.memory[cell::venval]);
    }
    bot.memory[cell::venom] = to_cell(bot.venom);
    return amount;
  }

  float waste(float amount) const {
    amount = std::min({amount, 1000.F, source().waste});
    source().waste -= amount;
    add_stock(source().permanent_waste, 0.01F * amount);
    add_stock(sink().waste, 0.99F * amount);
    return amount;
  }
};

void transfer(World& world, Bot& bot, int port) {
  const int resource = bot.memory[cell::tieloc];
  const int order = bot.memory[cell::tieval];
  // Whatever cuts the amount short for one partner does so for the rest.
  auto amount = static_cast<float>(std::abs(order));
  for (const TieEnd& end : bot.ties()) {
    if (end.port != port || amount <= 0) continue;
    const Transfer through{world, bot, world.bots[end.partner], order > 0};
    if (resource == shot_kind::take_energy) amount = through.feed(amount, false);
    if (resource == shot_kind::take_body) amount = through.feed(amount, true);
    if (resource == shot_kind::venom) amount = through.venom(amount);
    if (resource == shot_kind::waste) amount = through.waste(amount);
  }
  bot.memory[cell::tieloc] = bot.memory[cell::tieval] = 0;
}

void obey_tie_cells(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  if (memory[cell::deltie] != 0) {
    // As in the original, the end that takes the place of a cut one is passed over.
    for (int index = 0; index < bot.tie_count; ++index) {
      if (bot.tie_ends[index].port == memory[cell::deltie]) cut_tie(world, bot, index);
    }
    memory[cell::deltie] = 0;
  }
  const int port = selected_port(memory);
  if (port == 0) return;
  for (TieEnd& end : bot.ties()) {
    if (end.hard && end.port == port) shape(world, bot, end);
  }
  memory[cell::fixang] = no_angle;
  memory[cell::fixlen] = memory[cell::stifftie] = 0;
  if (bot.multibot) handle_numbered_cells(world, bot);
  if (memory[cell::tieloc] < 0) transfer(world, bot, port);
  memory[cell::tienum] = 0;
}

}  // namespace

void command_ties(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  bot.organism_body = bot.body;
  if (bot.multibot) {
    for (const TieEnd& end : bot.ties()) {
      bot.organism_body += world.bots[end.partner].body;
      if (end.maker) share(world, bot, world.bots[end.partner]);
    }
  }
  memory[cell::sharenrg] = memory[cell::sharewaste] = memory[cell::shareshell] = memory[cell::shareslime] = 0;
  memory[cell::sharechlr] = 0;
  memory[cell::numties] = static_cast<Cell>(bot.tie_count);
  if (bot.tie_count > 0) return obey_tie_cells(world, bot);
  bot.multibot = false;
  memory[cell::multi] = 0;
}

}  // namespace palestra::darwin
