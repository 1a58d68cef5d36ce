#include "core/darwin/ecology.hpp"

#include <vector>

namespace palestra::darwin {
namespace {

constexpr Field<Ecology> switch_field(std::string_view key, bool Ecology::*member, std::string_view help) {
  return {.key = key, .help = help, .max = 1, .flag = member};
}
constexpr Field<Ecology> real_field(std::string_view key, double Ecology::*member, double min, double max,
                                    std::string_view help) {
  return {.key = key, .help = help, .min = min, .max = max, .real = member};
}
constexpr Field<Ecology> whole_field(std::string_view key, int Ecology::*member, double min, double max,
                                     std::string_view help) {
  return {.key = key, .help = help, .min = min, .max = max, .whole = member};
}

constexpr std::array<std::string_view, 3> decay_shot_names{"none", "waste", "energy"};
constexpr std::array<std::string_view, 3> sun_forcing_names{"cycle", "day", "clock"};
constexpr std::array<std::string_view, 3> age_curve_names{"flat", "log", "slope"};

constexpr Field<Ecology> ecology_table[] = {
    switch_field("mutations", &Ecology::mutations, "Whether DNA mutates."),
    real_field("mutation_multiplier", &Ecology::mutation_multiplier, 0, 1e6,
               "Multiplies every mutation rate."),
    real_field("fork_percent", &Ecology::fork_percent, 0, 10000,
               "A bot with more mutations than this share of its DNA founds a species; 0 turns this off."),
    switch_field("corpses", &Ecology::corpses, "Whether a bot that runs out of energy leaves its body."),
    real_field("decay", &Ecology::decay, 0, 1e6, "A corpse loses a tenth of this in each period."),
    whole_field("decay_period", &Ecology::decay_period, 1, 1e9, "The cycles between two steps of decay."),
    choice_field<Ecology, &Ecology::decay_shot>("decay_shot", "What a corpse gives off as it decays.",
                                                decay_shot_names),
    real_field("waste_threshold", &Ecology::waste_threshold, -32000, 1e6,
               "Waste above this scrambles memory. A negative value turns this off, and 0 means 400."),
    whole_field("day_half_period", &Ecology::day_half_period, 0, 1e9,
                "Day and night each last one cycle more than this; 0 stops the clock."),
    real_field("sunrise_below", &Ecology::sunrise_below, 0, 1e12,
               "The sun rises while the world holds less energy than this; 0 turns this off."),
    real_field("sunset_above", &Ecology::sunset_above, 0, 1e12,
               "The sun sets while the world holds more energy than this; 0 turns this off."),
    choice_field<Ecology, &Ecology::sun_forcing>(
        "sun_forcing", "Whether those two hold for a cycle, set the day, or also restart the clock.",
        sun_forcing_names),
    real_field("pond_intensity", &Ecology::pond_intensity, 0, 32000,
               "The sun's strength at the surface of a pond; 0 means no pond."),
    real_field("pond_gradient", &Ecology::pond_gradient, 0, 10, "How fast light fades with depth."),
    switch_field("restock_vegetables", &Ecology::restock_vegetables,
                 "Whether restocking draws on every vegetable species, and not only the league's algae."),
    whole_field("repopulation_threshold", &Ecology::repopulation_threshold, 0, 1e6,
                "Algae are added below this many units of 16000 chloroplasts; 0 turns this off."),
    whole_field("repopulation_batch", &Ecology::repopulation_batch, 1, 1000, "How many are added at a time."),
    whole_field("repopulation_cooldown", &Ecology::repopulation_cooldown, 1, 1e9,
                "The cycles below the threshold that bring a batch."),
    whole_field("algae_ceiling", &Ecology::algae_ceiling, 0, 1e6,
                "Algae neither breed nor build above this many units of chloroplasts."),
    switch_field("wrap_x", &Ecology::wrap_x, "Whether a walled field wraps from side to side all the same."),
    switch_field("wrap_y", &Ecology::wrap_y, "Whether a walled field wraps from top to bottom all the same."),
    real_field("density", &Ecology::density, 0, 1, "Of the fluid. Water is 0.0000001."),
    real_field("viscosity", &Ecology::viscosity, 0, 1000, "Of the fluid. Water is 0.0005."),
    real_field("brownian", &Ecology::brownian, 0, 1000, "Twice the largest random push."),
    real_field("gravity", &Ecology::gravity, 0, 1000, "The downward acceleration."),
    real_field("elasticity", &Ecology::elasticity, 0, 1, "How much bots bounce off each other."),
    whole_field("age_start", &Ecology::age_start, 0, 1e9, "The price of age is due above this age."),
    choice_field<Ecology, &Ecology::age_curve>("age_curve", "How the price of age grows after that.",
                                               age_curve_names),
    real_field("age_slope", &Ecology::age_slope, 0, 1000, "What each cycle adds to it, on the slope."),
    whole_field("cost_target", &Ecology::cost_target, 0, 1e6,
                "Prices rise above this many animals, and fall below it; 0 turns this off."),
    real_field("cost_sensitivity", &Ecology::cost_sensitivity, 0, 1e9, "How fast they do."),
    real_field("cost_upper_margin", &Ecology::cost_upper_margin, 0, 10000,
               "The percentage above the target in which prices rest."),
    real_field("cost_lower_margin", &Ecology::cost_lower_margin, 0, 100,
               "The percentage below the target in which prices rest."),
    switch_field("cost_counts_algae", &Ecology::cost_counts_algae, "Whether algae count as animals here."),
    switch_field("cost_may_be_negative", &Ecology::cost_may_be_negative, "Whether prices may fall below 0."),
    whole_field("free_level", &Ecology::free_level, -1, 1e6, "Below this many animals, everything is free."),
    whole_field("restoring_level", &Ecology::restoring_level, 0, 1e6, "Above this many, prices come back."),
};

}  // namespace

std::span<const Field<Ecology>> ecology_fields() {
  return ecology_table;
}

Rules classic_rules() {
  Rules rules = rules_of(Preset::plain);
  rules.width = rules.height = max_field_side;
  return rules;
}

Ecology classic_ecology() {
  return {.mutations = true,
          .corpses = true,
          .waste_threshold = 400,
          .restock_vegetables = true,
          .repopulation_threshold = 15,
          .repopulation_cooldown = 10,
          .algae_ceiling = 100};
}

void change_settings(Rules& rules, Ecology& ecology, JsonView object) {
  read_fields(object, rules, rule_fields());
  read_fields(object, ecology, ecology_fields());
  std::vector<Setting> known;
  add_settings(known, rule_fields());
  add_settings(known, ecology_fields());
  refuse_unknown_settings(object, known);
}

}  // namespace palestra::darwin
