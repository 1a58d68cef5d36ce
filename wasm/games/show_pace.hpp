#pragma once

// How long a show dwells on each thing, at its ordinary speed.
namespace palestra::page::pace {

constexpr double next_card_seconds = 4;
constexpr double result_card_seconds = 4;
constexpr double table_card_seconds = 6;

constexpr double turns_a_second = 14;
/// The start is held to find the snakes, and the end to see the crash.
constexpr double game_start_seconds = 0.8;
constexpr double game_end_seconds = 2;

constexpr double cycles_a_second = 100;
constexpr double round_end_seconds = 2;

/// A longer game or round is sped up to this, so that a show keeps to its time.
constexpr double longest_game_seconds = 30;
constexpr double longest_round_seconds = 25;

}  // namespace palestra::page::pace
