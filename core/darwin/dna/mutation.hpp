#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/common/random.hpp"
#include "core/darwin/dna/words.hpp"

// The ways in which DNA changes by chance. Positions count from 0.
namespace palestra::darwin {

enum class Mutation { point, delta, copy_error, insertion, reversal, major_deletion, minor_deletion };
constexpr std::array<std::string_view, 7> mutation_names{
    "point", "delta", "copy_error", "insertion", "reversal", "major_deletion", "minor_deletion"};

/// "One in so many", by Mutation; 0 turns a kind off. The last four belong to kinds that never happen, and
/// only draw their share of the deltas.
using MutationRates = std::array<std::int16_t, 11>;
constexpr MutationRates default_rates{5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000};

/// A normal draw. Its mean and its result are limited to the range of a cell.
double draw_normal(Random& random, double mean, double deviation);
/// The wait for an event that comes once in a unit of time, on average.
double draw_wait(Random& random);

/// Another value of its class, or the same value in another class.
Token changed_token(Token token, Random& random);
/// With its value kept, as a token of the class of `like`.
Token recast_token(Token token, Op like);

/// How many point strikes a genome of this many tokens takes in a cycle, on average.
double strikes_per_cycle(int tokens, const MutationRates& rates, double multiplier);
/// Changes a few tokens in a row. Gives how many.
int strike(std::vector<Token>& tokens, Random& random);

/// Changes one of the rates, of which some must be above 0.
void drift_rate(MutationRates& rates, Random& random);

/// Reverses about `span` tokens around this one. Gives whether there was room.
bool reverse_around(std::vector<Token>& tokens, int middle, int span);
/// Removes that many, or as many as are left.
void delete_from(std::vector<Token>& tokens, int first, int count);

/// The five passes over a child's DNA. `boosted` is for a birth by `.mrepro`. Gives the mutations counted.
int mutate_at_birth(std::vector<Token>& tokens, const MutationRates& rates, double multiplier, bool boosted,
                    Random& random);

}  // namespace palestra::darwin
