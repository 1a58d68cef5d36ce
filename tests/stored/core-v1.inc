// Written by list_declarations.mjs from a release's headers. It must never be written again.
#include <cstddef>
#include <functional>
#include <type_traits>
template <class T> T a();
template <class A, class B> constexpr bool same = std::is_same_v<A, B>;
template <class Function> using ResultOf = typename std::function<Function>::result_type;
#define FOLLOWS(T, x, y) (offsetof(T, y) > offsetof(T, x))
#define ADJOINS(T, x, y) (offsetof(T, y) - offsetof(T, x) - sizeof(T::x) < alignof(decltype(T::y)))
#include "core/common/error.hpp"
#include "core/common/hash.hpp"
#include "core/common/json.hpp"
#include "core/common/maths.hpp"
#include "core/common/random.hpp"
#include "core/common/text.hpp"
#include "core/darwin/costs.hpp"
#include "core/darwin/dna/compiler.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/darwin/dna/genome.hpp"
#include "core/darwin/dna/heredity.hpp"
#include "core/darwin/dna/instruction.hpp"
#include "core/darwin/dna/machine.hpp"
#include "core/darwin/dna/memory.hpp"
#include "core/darwin/dna/operators.hpp"
#include "core/darwin/dna/parser.hpp"
#include "core/darwin/dna/statements.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/dna/words.hpp"
#include "core/darwin/float_maths.hpp"
#include "core/darwin/geometry.hpp"
#include "core/darwin/ledger.hpp"
#include "core/darwin/lint.hpp"
#include "core/darwin/match.hpp"
#include "core/darwin/replay.hpp"
#include "core/darwin/rules.hpp"
#include "core/darwin/scenario.hpp"
#include "core/darwin/trials.hpp"
#include "core/darwin/world/bot.hpp"
#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/eyes.hpp"
#include "core/darwin/world/grid.hpp"
#include "core/darwin/world/kernels.hpp"
#include "core/darwin/world/simd.hpp"
#include "core/darwin/world/tariff.hpp"
#include "core/darwin/world/tuned.hpp"
#include "core/darwin/world/world.hpp"
#include "core/fixtures/darwin_match.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "core/fixtures/nibbles_record.hpp"
#include "core/fixtures/paired_games.hpp"
#include "core/fixtures/task.hpp"
#include "core/league/comparison.hpp"
#include "core/league/dispatcher.hpp"
#include "core/league/draw.hpp"
#include "core/league/entrant.hpp"
#include "core/league/journal.hpp"
#include "core/league/league.hpp"
#include "core/league/lines.hpp"
#include "core/league/match.hpp"
#include "core/league/pairing.hpp"
#include "core/league/parts.hpp"
#include "core/league/ratings.hpp"
#include "core/league/report.hpp"
#include "core/league/schedule.hpp"
#include "core/league/seeding.hpp"
#include "core/league/settings.hpp"
#include "core/league/standings.hpp"
#include "core/league/tally.hpp"
#include "core/nibbles/board.hpp"
#include "core/nibbles/builtins.hpp"
#include "core/nibbles/champion/chambers.hpp"
#include "core/nibbles/champion/position.hpp"
#include "core/nibbles/champion/search.hpp"
#include "core/nibbles/champion/terrain.hpp"
#include "core/nibbles/checkup.hpp"
#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/game.hpp"
#include "core/nibbles/geometry.hpp"
#include "core/nibbles/protocol.hpp"
#include "core/nibbles/referee.hpp"
#include "core/nibbles/replay.hpp"
#include "core/nibbles/rules.hpp"
#include "core/nibbles/score.hpp"
#include "core/nibbles/starts.hpp"
#include "core/nibbles/steering.hpp"
#include "core/nibbles/territory.hpp"
#include "core/nibbles/url.hpp"
#include "core/pads/board_link.hpp"
#include "core/pads/game.hpp"
#include "core/pads/light_curves.h"
#include "core/pads/music/synth.hpp"
#include "core/pads/music/tracks.hpp"
#include "core/pads/pad.hpp"
#include "core/pads/protocol.hpp"
#include "core/pads/tally.hpp"
#include "core/pads/top_ten.hpp"
namespace palestra {
static_assert(sizeof(InputError) > 0);
static_assert(std::is_base_of_v<std::runtime_error, InputError>);
}
namespace palestra {
static_assert(same<decltype(golden_gamma), const std::uint64_t>);
static_assert(same<decltype(scramble(a<std::uint64_t>())), ::ResultOf<std::uint64_t (std::uint64_t)>>);
static_assert(same<decltype(hash_text(a<std::uint64_t>())), ::ResultOf<std::string (std::uint64_t)>>);
static_assert(sizeof(Hasher) > 0);
static_assert(same<decltype(a<Hasher&>().add(a<std::uint64_t>())), ::ResultOf<void (std::uint64_t)>>);
static_assert(same<decltype(a<Hasher&>().add_int(a<std::int64_t>())), ::ResultOf<void (std::int64_t)>>);
static_assert(same<decltype(a<Hasher&>().add_double(a<double>())), ::ResultOf<void (double)>>);
static_assert(same<decltype(a<Hasher&>().add_text(a<std::string_view>())), ::ResultOf<void (std::string_view)>>);
static_assert(same<decltype(a<const Hasher&>().value()), ::ResultOf<std::uint64_t ()>>);
static_assert(same<decltype(a<const Hasher&>().hex()), ::ResultOf<std::string ()>>);
}
namespace palestra {
static_assert(same<decltype(max_json_depth), const int>);
static_assert(same<decltype(max_json_values), const int>);
static_assert(sizeof(Json) > 0);
static_assert(same<decltype(a<Json&>().operator=(a<::palestra::Json>())), ::ResultOf<::palestra::Json &(::palestra::Json)>>);
static_assert(same<decltype(Json::object()), ::ResultOf<::palestra::Json ()>>);
static_assert(same<decltype(Json::object(a<std::initializer_list<JsonMember>>())), ::ResultOf<::palestra::Json (std::initializer_list<JsonMember>)>>);
static_assert(same<decltype(Json::array()), ::ResultOf<::palestra::Json ()>>);
static_assert(same<decltype(Json::parse(a<std::string_view>(), a<std::string_view>())), ::ResultOf<::palestra::Json (std::string_view, std::string_view)>>);
static_assert(same<decltype(a<Json&>().set(a<std::string_view>(), a<::palestra::Json>())), ::ResultOf<::palestra::Json &(std::string_view, ::palestra::Json)>>);
static_assert(same<decltype(a<Json&>().set_new(a<std::string>(), a<::palestra::Json>())), ::ResultOf<::palestra::Json &(std::string, ::palestra::Json)>>);
static_assert(same<decltype(a<Json&>().set_all(a<const ::palestra::Json &>())), ::ResultOf<::palestra::Json &(const ::palestra::Json &)>>);
static_assert(same<decltype(a<Json&>().push(a<::palestra::Json>())), ::ResultOf<::palestra::Json &(::palestra::Json)>>);
static_assert(same<decltype(a<const Json&>().dump(a<int>())), ::ResultOf<std::string (int)>>);
static_assert(same<decltype(a<const Json&>().dump()), ::ResultOf<std::string (int)>>);
static_assert(same<decltype(a<const Json&>().view()), ::ResultOf<::palestra::JsonView ()>>);
static_assert(same<decltype(a<const Json&>().operator==(a<const ::palestra::Json &>())), ::ResultOf<bool (const ::palestra::Json &)>>);
static_assert(sizeof(JsonMember) > 0);
static_assert(same<decltype(JsonMember::key), std::string_view>);
static_assert(same<decltype(JsonMember::value), ::palestra::Json>);
static_assert(offsetof(JsonMember, key) == 0);
static_assert(ADJOINS(JsonMember, key, value));
static_assert(sizeof(JsonView) > 0);
static_assert(same<decltype(a<const JsonView&>().is_null()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().is_boolean()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().is_number()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().is_text()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().is_array()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().is_object()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().operator[](a<std::string_view>())), ::ResultOf<::palestra::JsonView (std::string_view)>>);
static_assert(same<decltype(a<const JsonView&>().find(a<std::string_view>())), ::ResultOf<std::optional<JsonView> (std::string_view)>>);
static_assert(same<decltype(a<const JsonView&>().members()), ::ResultOf<std::vector<std::pair<std::string_view, JsonView>> ()>>);
static_assert(same<decltype(a<const JsonView&>().allow_only(a<std::initializer_list<std::string_view>>())), ::ResultOf<void (std::initializer_list<std::string_view>)>>);
static_assert(same<decltype(a<const JsonView&>().items(a<std::size_t>())), ::ResultOf<std::vector<JsonView> (std::size_t)>>);
static_assert(same<decltype(a<const JsonView&>().items()), ::ResultOf<std::vector<JsonView> (std::size_t)>>);
static_assert(same<decltype(a<const JsonView&>().boolean()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const JsonView&>().integer(a<int>(), a<int>())), ::ResultOf<int (int, int)>>);
static_assert(same<decltype(a<const JsonView&>().integer()), ::ResultOf<int (int, int)>>);
static_assert(same<decltype(a<const JsonView&>().integer64(a<std::int64_t>(), a<std::int64_t>())), ::ResultOf<std::int64_t (std::int64_t, std::int64_t)>>);
static_assert(same<decltype(a<const JsonView&>().integer64()), ::ResultOf<std::int64_t (std::int64_t, std::int64_t)>>);
static_assert(same<decltype(a<const JsonView&>().number(a<double>(), a<double>())), ::ResultOf<double (double, double)>>);
static_assert(same<decltype(a<const JsonView&>().number()), ::ResultOf<double (double, double)>>);
static_assert(same<decltype(a<const JsonView&>().text(a<std::size_t>())), ::ResultOf<const std::string &(std::size_t)>>);
static_assert(same<decltype(a<const JsonView&>().text()), ::ResultOf<const std::string &(std::size_t)>>);
static_assert(same<decltype(a<const JsonView&>().choice(a<std::span<const std::string_view>>())), ::ResultOf<int (std::span<const std::string_view>)>>);
static_assert(same<decltype(a<const JsonView&>().fail(a<std::string_view>())), ::ResultOf<void (std::string_view)>>);
static_assert(same<decltype(check_format(a<::palestra::JsonView>(), a<std::string_view>(), a<int>())), ::ResultOf<int (::palestra::JsonView, std::string_view, int)>>);
}
namespace palestra {
namespace maths {
static_assert(same<decltype(pi), const double>);
static_assert(sizeof(SinCos) > 0);
static_assert(same<decltype(SinCos::sin), double>);
static_assert(same<decltype(SinCos::cos), double>);
static_assert(offsetof(SinCos, sin) == 0);
static_assert(ADJOINS(SinCos, sin, cos));
static_assert(same<decltype(sin_cos(a<double>())), ::ResultOf<::palestra::maths::SinCos (double)>>);
static_assert(same<decltype(sin(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(cos(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(atan2(a<double>(), a<double>())), ::ResultOf<double (double, double)>>);
static_assert(same<decltype(exp(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(log(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(log2(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(pow(a<double>(), a<double>())), ::ResultOf<double (double, double)>>);
}
}
namespace palestra {
static_assert(same<Seed, std::uint64_t>);
static_assert(same<decltype(max_seed), const ::palestra::Seed>);
static_assert(same<decltype(derive_seed(a<::palestra::Seed>(), a<std::uint64_t>())), ::ResultOf<::palestra::Seed (::palestra::Seed, std::uint64_t)>>);
static_assert(sizeof(Random) > 0);
static_assert(same<decltype(a<Random&>().next()), ::ResultOf<std::uint64_t ()>>);
static_assert(same<decltype(a<Random&>().below(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(a<Random&>().uniform()), ::ResultOf<double ()>>);
static_assert(same<decltype(a<const Random&>().state()), ::ResultOf<const std::array<std::uint64_t, 4> &()>>);
}
namespace palestra {
static_assert(same<decltype(decode_text(a<std::string_view>(), a<std::string_view>())), ::ResultOf<std::string (std::string_view, std::string_view)>>);
static_assert(same<decltype(take_character(a<std::string_view &>())), ::ResultOf<char32_t (std::string_view &)>>);
static_assert(same<decltype(append_utf8(a<std::string &>(), a<char32_t>())), ::ResultOf<void (std::string &, char32_t)>>);
static_assert(same<decltype(count_characters(a<std::string_view>())), ::ResultOf<std::size_t (std::string_view)>>);
static_assert(same<decltype(take_line(a<std::string_view &>())), ::ResultOf<std::string_view (std::string_view &)>>);
static_assert(same<decltype(trim(a<std::string_view>())), ::ResultOf<std::string_view (std::string_view)>>);
static_assert(same<decltype(lower_case(a<std::string_view>())), ::ResultOf<std::string (std::string_view)>>);
static_assert(same<decltype(equal_ignoring_case(a<std::string_view>(), a<std::string_view>())), ::ResultOf<bool (std::string_view, std::string_view)>>);
static_assert(same<decltype(made_of(a<std::string_view>(), a<std::string_view>())), ::ResultOf<bool (std::string_view, std::string_view)>>);
static_assert(same<decltype(parse_integer(a<std::string_view>())), ::ResultOf<std::optional<std::int64_t> (std::string_view)>>);
static_assert(same<decltype(printable(a<std::string_view>(), a<std::size_t>())), ::ResultOf<std::string (std::string_view, std::size_t)>>);
static_assert(same<decltype(printable(a<std::string_view>())), ::ResultOf<std::string (std::string_view, std::size_t)>>);
static_assert(same<decltype(shell_quoted(a<std::string_view>())), ::ResultOf<std::string (std::string_view)>>);
static_assert(same<decltype(likely_spelling(a<std::string_view>(), a<std::span<const std::string_view>>())), ::ResultOf<std::optional<std::string_view> (std::string_view, std::span<const std::string_view>)>>);
static_assert(same<decltype(list_names(a<std::span<const std::string_view>>())), ::ResultOf<std::string (std::span<const std::string_view>)>>);
static_assert(same<decltype(choose_name(a<std::string_view>(), a<std::span<const std::string_view>>())), ::ResultOf<int (std::string_view, std::span<const std::string_view>)>>);
static_assert(same<decltype(describe_size(a<std::size_t>())), ::ResultOf<std::string (std::size_t)>>);
static_assert(same<decltype(check_size(a<std::size_t>(), a<std::size_t>(), a<std::string_view>())), ::ResultOf<void (std::size_t, std::size_t, std::string_view)>>);
}
namespace palestra {
namespace darwin {
static_assert(sizeof(Instruction) > 0);
static_assert(static_cast<long>(Instruction::Code::load) == 0);
static_assert(static_cast<long>(Instruction::Code::save) == 1);
static_assert(static_cast<long>(Instruction::Code::add) == 2);
static_assert(static_cast<long>(Instruction::Code::sub) == 3);
static_assert(static_cast<long>(Instruction::Code::mult) == 4);
static_assert(static_cast<long>(Instruction::Code::div) == 5);
static_assert(static_cast<long>(Instruction::Code::mod) == 6);
static_assert(static_cast<long>(Instruction::Code::ceil) == 7);
static_assert(static_cast<long>(Instruction::Code::floor) == 8);
static_assert(static_cast<long>(Instruction::Code::sgn) == 9);
static_assert(static_cast<long>(Instruction::Code::abs) == 10);
static_assert(static_cast<long>(Instruction::Code::negate) == 11);
static_assert(static_cast<long>(Instruction::Code::fetch) == 12);
static_assert(static_cast<long>(Instruction::Code::rnd) == 13);
static_assert(static_cast<long>(Instruction::Code::calculate) == 14);
static_assert(static_cast<long>(Instruction::Code::calculate_three) == 15);
static_assert(static_cast<long>(Instruction::Code::if_less) == 16);
static_assert(static_cast<long>(Instruction::Code::if_at_least) == 17);
static_assert(static_cast<long>(Instruction::Code::if_greater) == 18);
static_assert(static_cast<long>(Instruction::Code::if_at_most) == 19);
static_assert(static_cast<long>(Instruction::Code::if_equal) == 20);
static_assert(static_cast<long>(Instruction::Code::if_unequal) == 21);
static_assert(static_cast<long>(Instruction::Code::if_cell_in_range) == 22);
static_assert(static_cast<long>(Instruction::Code::jump) == 23);
static_assert(static_cast<long>(Instruction::Code::enter_body) == 24);
static_assert(static_cast<long>(Instruction::Code::set_gene) == 25);
static_assert(static_cast<long>(Instruction::Code::store) == 26);
static_assert(static_cast<long>(Instruction::Code::address) == 27);
static_assert(static_cast<long>(Instruction::Code::modify) == 28);
static_assert(static_cast<long>(Instruction::Code::modify_from_stack) == 29);
static_assert(static_cast<long>(Instruction::Code::push_number) == 30);
static_assert(static_cast<long>(Instruction::Code::push_truth) == 31);
static_assert(static_cast<long>(Instruction::Code::pop_number) == 32);
static_assert(static_cast<long>(Instruction::Code::pop_truth) == 33);
static_assert(static_cast<long>(Instruction::Code::peek_truth) == 34);
static_assert(static_cast<long>(Instruction::Code::shuffle) == 35);
static_assert(static_cast<long>(Instruction::Code::finish) == 36);
static_assert(same<decltype(Instruction::code), ::palestra::darwin::Instruction::Code>);
static_assert(same<decltype(Instruction::keep), std::int8_t>);
static_assert(same<decltype(Instruction::left), std::uint16_t>);
static_assert(same<decltype(Instruction::right), std::uint16_t>);
static_assert(same<decltype(Instruction::slot), std::uint16_t>);
static_assert(same<decltype(Instruction::constant), std::int32_t>);
static_assert(same<decltype(Instruction::target), std::int32_t>);
static_assert(offsetof(Instruction, code) == 0);
static_assert(ADJOINS(Instruction, code, keep));
static_assert(ADJOINS(Instruction, keep, left));
static_assert(ADJOINS(Instruction, left, right));
static_assert(ADJOINS(Instruction, right, slot));
static_assert(ADJOINS(Instruction, slot, constant));
static_assert(ADJOINS(Instruction, constant, target));
static_assert(same<Code, Instruction::Code>);
static_assert(sizeof(Program) > 0);
static_assert(same<decltype(Program::code), std::vector<Instruction>>);
static_assert(same<decltype(Program::registers), int>);
static_assert(offsetof(Program, code) == 0);
static_assert(ADJOINS(Program, code, registers));
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(half_turn), const float>);
static_assert(same<decltype(full_turn), const float>);
static_assert(same<decltype(units_per_radian), const float>);
static_assert(same<decltype(units_per_turn), const int>);
static_assert(sizeof(Vec) > 0);
static_assert(same<decltype(Vec::x), float>);
static_assert(same<decltype(Vec::y), float>);
static_assert(same<decltype(a<const Vec&>().operator+(a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Vec (::palestra::darwin::Vec)>>);
static_assert(same<decltype(a<const Vec&>().operator-(a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Vec (::palestra::darwin::Vec)>>);
static_assert(same<decltype(a<const Vec&>().operator*(a<float>())), ::ResultOf<::palestra::darwin::Vec (float)>>);
static_assert(same<decltype(a<Vec&>().operator+=(a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Vec &(::palestra::darwin::Vec)>>);
static_assert(same<decltype(a<Vec&>().operator-=(a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Vec &(::palestra::darwin::Vec)>>);
static_assert(offsetof(Vec, x) == 0);
static_assert(ADJOINS(Vec, x, y));
static_assert(same<decltype(dot(a<::palestra::darwin::Vec>(), a<::palestra::darwin::Vec>())), ::ResultOf<float (::palestra::darwin::Vec, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(length(a<::palestra::darwin::Vec>())), ::ResultOf<float (::palestra::darwin::Vec)>>);
static_assert(same<decltype(right_of(a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Vec (::palestra::darwin::Vec)>>);
static_assert(same<decltype(direction(a<float>())), ::ResultOf<::palestra::darwin::Vec (float)>>);
static_assert(same<decltype(bits_of(a<float>())), ::ResultOf<std::uint32_t (float)>>);
static_assert(same<decltype(float_of(a<std::uint32_t>())), ::ResultOf<float (std::uint32_t)>>);
static_assert(same<decltype(limit(a<float>(), a<float>(), a<float>())), ::ResultOf<float (float, float, float)>>);
static_assert(same<decltype(nearest(a<float>())), ::ResultOf<int (float)>>);
static_assert(same<decltype(nearest(a<double>())), ::ResultOf<double (double)>>);
static_assert(same<decltype(modulo(a<int>(), a<int>())), ::ResultOf<int (int, int)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(memory_cells), const int>);
static_assert(same<decltype(max_value), const int>);
static_assert(same<decltype(max_stock), const float>);
static_assert(same<Cell, std::int16_t>);
static_assert(same<Memory, std::array<Cell, memory_cells + 8>>);
static_assert(same<decltype(to_cell(a<float>())), ::ResultOf<::palestra::darwin::Cell (float)>>);
namespace cell {
static_assert(same<decltype(up), const int>);
static_assert(same<decltype(dn), const int>);
static_assert(same<decltype(sx), const int>);
static_assert(same<decltype(dx), const int>);
static_assert(same<decltype(aimdx), const int>);
static_assert(same<decltype(aimsx), const int>);
static_assert(same<decltype(shoot), const int>);
static_assert(same<decltype(shootval), const int>);
static_assert(same<decltype(robage), const int>);
static_assert(same<decltype(mass), const int>);
static_assert(same<decltype(maxvel), const int>);
static_assert(same<decltype(timer), const int>);
static_assert(same<decltype(aim), const int>);
static_assert(same<decltype(setaim), const int>);
static_assert(same<decltype(bodgain), const int>);
static_assert(same<decltype(bodloss), const int>);
static_assert(same<decltype(velscalar), const int>);
static_assert(same<decltype(velsx), const int>);
static_assert(same<decltype(veldx), const int>);
static_assert(same<decltype(veldn), const int>);
static_assert(same<decltype(velup), const int>);
static_assert(same<decltype(hit), const int>);
static_assert(same<decltype(shflav), const int>);
static_assert(same<decltype(pain), const int>);
static_assert(same<decltype(pleas), const int>);
static_assert(same<decltype(hitup), const int>);
static_assert(same<decltype(hitdn), const int>);
static_assert(same<decltype(hitdx), const int>);
static_assert(same<decltype(hitsx), const int>);
static_assert(same<decltype(shang), const int>);
static_assert(same<decltype(shup), const int>);
static_assert(same<decltype(shdn), const int>);
static_assert(same<decltype(shdx), const int>);
static_assert(same<decltype(shsx), const int>);
static_assert(same<decltype(edge), const int>);
static_assert(same<decltype(fixed), const int>);
static_assert(same<decltype(fixpos), const int>);
static_assert(same<decltype(ypos), const int>);
static_assert(same<decltype(daytime), const int>);
static_assert(same<decltype(xpos), const int>);
static_assert(same<decltype(kills), const int>);
static_assert(same<decltype(hitang), const int>);
static_assert(same<decltype(repro), const int>);
static_assert(same<decltype(mrepro), const int>);
static_assert(same<decltype(sexrepro), const int>);
static_assert(same<decltype(fertilized), const int>);
static_assert(same<decltype(nrg), const int>);
static_assert(same<decltype(body), const int>);
static_assert(same<decltype(fdbody), const int>);
static_assert(same<decltype(strbody), const int>);
static_assert(same<decltype(setboy), const int>);
static_assert(same<decltype(rdboy), const int>);
static_assert(same<decltype(tie), const int>);
static_assert(same<decltype(stifftie), const int>);
static_assert(same<decltype(mkvirus), const int>);
static_assert(same<decltype(dnalen), const int>);
static_assert(same<decltype(vtimer), const int>);
static_assert(same<decltype(vshoot), const int>);
static_assert(same<decltype(genes), const int>);
static_assert(same<decltype(delgene), const int>);
static_assert(same<decltype(thisgene), const int>);
static_assert(same<decltype(sun), const int>);
static_assert(same<decltype(totalbots), const int>);
static_assert(same<decltype(totalmyspecies), const int>);
static_assert(same<decltype(tout1), const int>);
static_assert(same<decltype(tin1), const int>);
static_assert(same<decltype(trefbody), const int>);
static_assert(same<decltype(trefxpos), const int>);
static_assert(same<decltype(trefypos), const int>);
static_assert(same<decltype(trefvelmysx), const int>);
static_assert(same<decltype(trefvelmydx), const int>);
static_assert(same<decltype(trefvelmydn), const int>);
static_assert(same<decltype(trefvelmyup), const int>);
static_assert(same<decltype(trefvelscalar), const int>);
static_assert(same<decltype(trefvelyoursx), const int>);
static_assert(same<decltype(trefvelyourdx), const int>);
static_assert(same<decltype(trefvelyourdn), const int>);
static_assert(same<decltype(trefvelyourup), const int>);
static_assert(same<decltype(trefshell), const int>);
static_assert(same<decltype(tieang), const int>);
static_assert(same<decltype(tielen), const int>);
static_assert(same<decltype(tieloc), const int>);
static_assert(same<decltype(tieval), const int>);
static_assert(same<decltype(tiepres), const int>);
static_assert(same<decltype(tienum), const int>);
static_assert(same<decltype(trefup), const int>);
static_assert(same<decltype(trefdn), const int>);
static_assert(same<decltype(trefsx), const int>);
static_assert(same<decltype(trefdx), const int>);
static_assert(same<decltype(trefaimdx), const int>);
static_assert(same<decltype(trefaimsx), const int>);
static_assert(same<decltype(trefshoot), const int>);
static_assert(same<decltype(trefeye), const int>);
static_assert(same<decltype(trefnrg), const int>);
static_assert(same<decltype(trefage), const int>);
static_assert(same<decltype(numties), const int>);
static_assert(same<decltype(deltie), const int>);
static_assert(same<decltype(fixang), const int>);
static_assert(same<decltype(fixlen), const int>);
static_assert(same<decltype(multi), const int>);
static_assert(same<decltype(readtie), const int>);
static_assert(same<decltype(memval), const int>);
static_assert(same<decltype(memloc), const int>);
static_assert(same<decltype(tmemval), const int>);
static_assert(same<decltype(tmemloc), const int>);
static_assert(same<decltype(reffixed), const int>);
static_assert(same<decltype(treffixed), const int>);
static_assert(same<decltype(trefaim), const int>);
static_assert(same<decltype(tieang1), const int>);
static_assert(same<decltype(tielen1), const int>);
static_assert(same<decltype(eye1), const int>);
static_assert(same<decltype(eye5), const int>);
static_assert(same<decltype(eye9), const int>);
static_assert(same<decltype(eyef), const int>);
static_assert(same<decltype(focuseye), const int>);
static_assert(same<decltype(eye1dir), const int>);
static_assert(same<decltype(eye1width), const int>);
static_assert(same<decltype(reftype), const int>);
static_assert(same<decltype(refmulti), const int>);
static_assert(same<decltype(refshell), const int>);
static_assert(same<decltype(refbody), const int>);
static_assert(same<decltype(refxpos), const int>);
static_assert(same<decltype(refypos), const int>);
static_assert(same<decltype(refvelscalar), const int>);
static_assert(same<decltype(refvelsx), const int>);
static_assert(same<decltype(refveldx), const int>);
static_assert(same<decltype(refveldn), const int>);
static_assert(same<decltype(refvelup), const int>);
static_assert(same<decltype(refup), const int>);
static_assert(same<decltype(refdn), const int>);
static_assert(same<decltype(refsx), const int>);
static_assert(same<decltype(refdx), const int>);
static_assert(same<decltype(refaimdx), const int>);
static_assert(same<decltype(refaimsx), const int>);
static_assert(same<decltype(refshoot), const int>);
static_assert(same<decltype(refeye), const int>);
static_assert(same<decltype(refnrg), const int>);
static_assert(same<decltype(refage), const int>);
static_assert(same<decltype(refaim), const int>);
static_assert(same<decltype(reftie), const int>);
static_assert(same<decltype(refpoison), const int>);
static_assert(same<decltype(refvenom), const int>);
static_assert(same<decltype(refkills), const int>);
static_assert(same<decltype(myup), const int>);
static_assert(same<decltype(mydn), const int>);
static_assert(same<decltype(mysx), const int>);
static_assert(same<decltype(mydx), const int>);
static_assert(same<decltype(myaimdx), const int>);
static_assert(same<decltype(myaimsx), const int>);
static_assert(same<decltype(myshoot), const int>);
static_assert(same<decltype(myeye), const int>);
static_assert(same<decltype(myties), const int>);
static_assert(same<decltype(mypoison), const int>);
static_assert(same<decltype(myvenom), const int>);
static_assert(same<decltype(out1), const int>);
static_assert(same<decltype(in1), const int>);
static_assert(same<decltype(mkslime), const int>);
static_assert(same<decltype(slime), const int>);
static_assert(same<decltype(mkshell), const int>);
static_assert(same<decltype(shell), const int>);
static_assert(same<decltype(strvenom), const int>);
static_assert(same<decltype(venom), const int>);
static_assert(same<decltype(strpoison), const int>);
static_assert(same<decltype(poison), const int>);
static_assert(same<decltype(waste), const int>);
static_assert(same<decltype(pwaste), const int>);
static_assert(same<decltype(sharenrg), const int>);
static_assert(same<decltype(sharewaste), const int>);
static_assert(same<decltype(shareshell), const int>);
static_assert(same<decltype(shareslime), const int>);
static_assert(same<decltype(ploc), const int>);
static_assert(same<decltype(vloc), const int>);
static_assert(same<decltype(venval), const int>);
static_assert(same<decltype(paralyzed), const int>);
static_assert(same<decltype(poisoned), const int>);
static_assert(same<decltype(pval), const int>);
static_assert(same<decltype(backshot), const int>);
static_assert(same<decltype(aimshoot), const int>);
static_assert(same<decltype(chlr), const int>);
static_assert(same<decltype(mkchlr), const int>);
static_assert(same<decltype(rmchlr), const int>);
static_assert(same<decltype(light), const int>);
static_assert(same<decltype(sharechlr), const int>);
}
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(Op::number) == 0);
static_assert(static_cast<long>(Op::read) == 1);
static_assert(static_cast<long>(Op::add) == 2);
static_assert(static_cast<long>(Op::sub) == 3);
static_assert(static_cast<long>(Op::mult) == 4);
static_assert(static_cast<long>(Op::div) == 5);
static_assert(static_cast<long>(Op::mod) == 6);
static_assert(static_cast<long>(Op::rnd) == 7);
static_assert(static_cast<long>(Op::fetch) == 8);
static_assert(static_cast<long>(Op::sgn) == 9);
static_assert(static_cast<long>(Op::abs) == 10);
static_assert(static_cast<long>(Op::dup) == 11);
static_assert(static_cast<long>(Op::drop) == 12);
static_assert(static_cast<long>(Op::clear) == 13);
static_assert(static_cast<long>(Op::swap) == 14);
static_assert(static_cast<long>(Op::over) == 15);
static_assert(static_cast<long>(Op::angle) == 16);
static_assert(static_cast<long>(Op::dist) == 17);
static_assert(static_cast<long>(Op::ceil) == 18);
static_assert(static_cast<long>(Op::floor) == 19);
static_assert(static_cast<long>(Op::sqr) == 20);
static_assert(static_cast<long>(Op::pow) == 21);
static_assert(static_cast<long>(Op::pyth) == 22);
static_assert(static_cast<long>(Op::anglecmp) == 23);
static_assert(static_cast<long>(Op::root) == 24);
static_assert(static_cast<long>(Op::logx) == 25);
static_assert(static_cast<long>(Op::sin) == 26);
static_assert(static_cast<long>(Op::cos) == 27);
static_assert(static_cast<long>(Op::debugint) == 28);
static_assert(static_cast<long>(Op::debugbool) == 29);
static_assert(static_cast<long>(Op::bit_not) == 30);
static_assert(static_cast<long>(Op::bit_and) == 31);
static_assert(static_cast<long>(Op::bit_or) == 32);
static_assert(static_cast<long>(Op::bit_xor) == 33);
static_assert(static_cast<long>(Op::increment) == 34);
static_assert(static_cast<long>(Op::decrement) == 35);
static_assert(static_cast<long>(Op::negate) == 36);
static_assert(static_cast<long>(Op::shift_left) == 37);
static_assert(static_cast<long>(Op::shift_right) == 38);
static_assert(static_cast<long>(Op::less) == 39);
static_assert(static_cast<long>(Op::greater) == 40);
static_assert(static_cast<long>(Op::at_most) == 41);
static_assert(static_cast<long>(Op::at_least) == 42);
static_assert(static_cast<long>(Op::equal) == 43);
static_assert(static_cast<long>(Op::unequal) == 44);
static_assert(static_cast<long>(Op::close) == 45);
static_assert(static_cast<long>(Op::not_close) == 46);
static_assert(static_cast<long>(Op::within) == 47);
static_assert(static_cast<long>(Op::not_within) == 48);
static_assert(static_cast<long>(Op::both) == 49);
static_assert(static_cast<long>(Op::either) == 50);
static_assert(static_cast<long>(Op::just_one) == 51);
static_assert(static_cast<long>(Op::opposite) == 52);
static_assert(static_cast<long>(Op::yes) == 53);
static_assert(static_cast<long>(Op::no) == 54);
static_assert(static_cast<long>(Op::dropbool) == 55);
static_assert(static_cast<long>(Op::clearbool) == 56);
static_assert(static_cast<long>(Op::dupbool) == 57);
static_assert(static_cast<long>(Op::swapbool) == 58);
static_assert(static_cast<long>(Op::overbool) == 59);
static_assert(static_cast<long>(Op::store) == 60);
static_assert(static_cast<long>(Op::addstore) == 61);
static_assert(static_cast<long>(Op::substore) == 62);
static_assert(static_cast<long>(Op::multstore) == 63);
static_assert(static_cast<long>(Op::divstore) == 64);
static_assert(static_cast<long>(Op::ceilstore) == 65);
static_assert(static_cast<long>(Op::floorstore) == 66);
static_assert(static_cast<long>(Op::inc) == 67);
static_assert(static_cast<long>(Op::dec) == 68);
static_assert(static_cast<long>(Op::rndstore) == 69);
static_assert(static_cast<long>(Op::sgnstore) == 70);
static_assert(static_cast<long>(Op::sqrstore) == 71);
static_assert(static_cast<long>(Op::absstore) == 72);
static_assert(static_cast<long>(Op::negstore) == 73);
static_assert(static_cast<long>(Op::cond) == 74);
static_assert(static_cast<long>(Op::start) == 75);
static_assert(static_cast<long>(Op::otherwise) == 76);
static_assert(static_cast<long>(Op::stop) == 77);
static_assert(static_cast<long>(Op::end) == 78);
static_assert(static_cast<long>(Charge::free) == 0);
static_assert(static_cast<long>(Charge::number) == 1);
static_assert(static_cast<long>(Charge::read) == 2);
static_assert(static_cast<long>(Charge::basic) == 3);
static_assert(static_cast<long>(Charge::advanced) == 4);
static_assert(static_cast<long>(Charge::bitwise) == 5);
static_assert(static_cast<long>(Charge::logic) == 6);
static_assert(static_cast<long>(Charge::flow) == 7);
static_assert(static_cast<long>(Charge::comparison) == 8);
static_assert(static_cast<long>(Charge::store) == 9);
static_assert(static_cast<long>(Charge::store_fifth) == 10);
static_assert(static_cast<long>(Charge::store_seventh) == 11);
static_assert(static_cast<long>(Charge::store_eighth) == 12);
static_assert(static_cast<long>(Charge::store_tenth) == 13);
static_assert(same<decltype(charge_count), const int>);
static_assert(sizeof(Word) > 0);
static_assert(same<decltype(Word::name), std::string_view>);
static_assert(same<decltype(Word::alias), std::string_view>);
static_assert(same<decltype(Word::charge), ::palestra::darwin::Charge>);
static_assert(same<decltype(Word::operands), int>);
static_assert(same<decltype(Word::help), std::string_view>);
static_assert(offsetof(Word, name) == 0);
static_assert(ADJOINS(Word, name, alias));
static_assert(ADJOINS(Word, alias, charge));
static_assert(ADJOINS(Word, charge, operands));
static_assert(ADJOINS(Word, operands, help));
static_assert(same<decltype(words()), ::ResultOf<std::span<const Word> ()>>);
static_assert(same<decltype(word_of(a<::palestra::darwin::Op>())), ::ResultOf<const ::palestra::darwin::Word &(::palestra::darwin::Op)>>);
static_assert(same<decltype(find_word(a<std::string_view>())), ::ResultOf<std::optional<Op> (std::string_view)>>);
static_assert(same<decltype(is_comparison(a<::palestra::darwin::Op>())), ::ResultOf<bool (::palestra::darwin::Op)>>);
static_assert(same<decltype(is_store(a<::palestra::darwin::Op>())), ::ResultOf<bool (::palestra::darwin::Op)>>);
static_assert(same<decltype(takes_value(a<::palestra::darwin::Op>())), ::ResultOf<bool (::palestra::darwin::Op)>>);
static_assert(same<decltype(leaves_value(a<::palestra::darwin::Op>())), ::ResultOf<bool (::palestra::darwin::Op)>>);
static_assert(same<decltype(is_flow(a<::palestra::darwin::Op>())), ::ResultOf<bool (::palestra::darwin::Op)>>);
static_assert(sizeof(Token) > 0);
static_assert(same<decltype(Token::op), ::palestra::darwin::Op>);
static_assert(same<decltype(Token::value), std::int16_t>);
static_assert(same<decltype(Token::origin), std::uint16_t>);
static_assert(offsetof(Token, op) == 0);
static_assert(ADJOINS(Token, op, value));
static_assert(ADJOINS(Token, value, origin));
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(max_dna_words), const int>);
static_assert(same<Signature, std::array<Cell, cell::myvenom - cell::myup + 1>>);
static_assert(sizeof(TokenRange) > 0);
static_assert(same<decltype(TokenRange::first), int>);
static_assert(same<decltype(TokenRange::end), int>);
static_assert(offsetof(TokenRange, first) == 0);
static_assert(ADJOINS(TokenRange, first, end));
static_assert(sizeof(Block) > 0);
static_assert(static_cast<long>(Block::Kind::test) == 0);
static_assert(static_cast<long>(Block::Kind::if_passed) == 1);
static_assert(static_cast<long>(Block::Kind::if_failed) == 2);
static_assert(static_cast<long>(Block::Kind::alternative) == 3);
static_assert(static_cast<long>(Block::Kind::always) == 4);
static_assert(static_cast<long>(Block::Kind::never) == 5);
static_assert(same<decltype(Block::kind), ::palestra::darwin::Block::Kind>);
static_assert(same<decltype(Block::tokens), ::palestra::darwin::TokenRange>);
static_assert(same<decltype(Block::gene), int>);
static_assert(same<decltype(Block::comparisons), int>);
static_assert(same<decltype(Block::billed), ::palestra::darwin::TokenRange>);
static_assert(offsetof(Block, kind) == 0);
static_assert(ADJOINS(Block, kind, tokens));
static_assert(ADJOINS(Block, tokens, gene));
static_assert(ADJOINS(Block, gene, comparisons));
static_assert(ADJOINS(Block, comparisons, billed));
static_assert(sizeof(Genome) > 0);
static_assert(same<decltype(a<const Genome&>().gene(a<int>())), ::ResultOf<std::span<const Token> (int)>>);
static_assert(same<decltype(a<const Genome&>().gene_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Genome&>().size()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Genome&>().publish(a<::palestra::darwin::Memory &>())), ::ResultOf<void (::palestra::darwin::Memory &)>>);
static_assert(same<decltype(a<const Genome&>().publish_size(a<::palestra::darwin::Memory &>())), ::ResultOf<void (::palestra::darwin::Memory &)>>);
static_assert(same<decltype(Genome::tokens), std::vector<Token>>);
static_assert(same<decltype(Genome::genes), std::vector<TokenRange>>);
static_assert(same<decltype(Genome::signature), ::palestra::darwin::Signature>);
static_assert(same<decltype(Genome::standing_comparisons), int>);
static_assert(same<decltype(Genome::program), ::palestra::darwin::Program>);
static_assert(same<decltype(Genome::blocks), std::vector<Block>>);
static_assert(same<decltype(Genome::billed), std::vector<std::uint16_t>>);
static_assert(same<decltype(Genome::hash), std::uint64_t>);
static_assert(same<decltype(Genome::identity), std::uint64_t>);
static_assert(same<GenomePtr, std::shared_ptr<const Genome>>);
static_assert(same<decltype(find_genes(a<std::span<const Token>>())), ::ResultOf<std::vector<TokenRange> (std::span<const Token>)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(max_dna_bytes), const std::size_t>);
static_assert(same<decltype(max_dna_name_characters), const std::size_t>);
static_assert(sizeof(Dna) > 0);
static_assert(same<decltype(Dna::name), std::string>);
static_assert(same<decltype(Dna::text), std::string>);
static_assert(same<decltype(Dna::genome), ::palestra::darwin::GenomePtr>);
static_assert(same<decltype(Dna::gene_lines), std::vector<int>>);
static_assert(offsetof(Dna, name) == 0);
static_assert(ADJOINS(Dna, name, text));
static_assert(ADJOINS(Dna, text, genome));
static_assert(ADJOINS(Dna, genome, gene_lines));
static_assert(same<decltype(load_dna(a<std::string_view>(), a<std::string_view>())), ::ResultOf<::palestra::darwin::Dna (std::string_view, std::string_view)>>);
static_assert(same<decltype(load_dna_or_blank(a<std::string_view>(), a<std::string_view>())), ::ResultOf<::palestra::darwin::Dna (std::string_view, std::string_view)>>);
static_assert(same<decltype(load_dna_in(a<::palestra::JsonView>(), a<std::string_view>())), ::ResultOf<::palestra::darwin::Dna (::palestra::JsonView, std::string_view)>>);
static_assert(same<decltype(league_alga()), ::ResultOf<::palestra::darwin::Dna ()>>);
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(Preset::f1) == 0);
static_assert(static_cast<long>(Preset::f2) == 1);
static_assert(static_cast<long>(Preset::f3) == 2);
static_assert(static_cast<long>(Preset::no_costs) == 3);
static_assert(static_cast<long>(Preset::plain) == 4);
static_assert(preset_names.size() >= 5);
static_assert(sizeof(Rules) > 0);
static_assert(same<decltype(Rules::preset), ::palestra::darwin::Preset>);
static_assert(same<decltype(Rules::cost_multiplier), double>);
static_assert(same<decltype(Rules::comparison), double>);
static_assert(same<decltype(Rules::store), double>);
static_assert(same<decltype(Rules::number), double>);
static_assert(same<decltype(Rules::read), double>);
static_assert(same<decltype(Rules::basic), double>);
static_assert(same<decltype(Rules::advanced), double>);
static_assert(same<decltype(Rules::bitwise), double>);
static_assert(same<decltype(Rules::logic), double>);
static_assert(same<decltype(Rules::flow), double>);
static_assert(same<decltype(Rules::thrust), double>);
static_assert(same<decltype(Rules::turn), double>);
static_assert(same<decltype(Rules::shot), double>);
static_assert(same<decltype(Rules::tie), double>);
static_assert(same<decltype(Rules::venom), double>);
static_assert(same<decltype(Rules::poison), double>);
static_assert(same<decltype(Rules::slime), double>);
static_assert(same<decltype(Rules::shell), double>);
static_assert(same<decltype(Rules::chloroplast), double>);
static_assert(same<decltype(Rules::age), double>);
static_assert(same<decltype(Rules::body_upkeep), double>);
static_assert(same<decltype(Rules::dna_upkeep), double>);
static_assert(same<decltype(Rules::dna_copy), double>);
static_assert(same<decltype(Rules::width), int>);
static_assert(same<decltype(Rules::height), int>);
static_assert(same<decltype(Rules::walls), bool>);
static_assert(same<decltype(Rules::speed_cap), double>);
static_assert(same<decltype(Rules::static_friction), double>);
static_assert(same<decltype(Rules::kinetic_friction), double>);
static_assert(same<decltype(Rules::sun), double>);
static_assert(same<decltype(Rules::sun_to_body), double>);
static_assert(same<decltype(Rules::sun_everywhere), bool>);
static_assert(same<decltype(a<const Rules&>().operator==(a<const ::palestra::darwin::Rules &>())), ::ResultOf<bool (const ::palestra::darwin::Rules &)>>);
static_assert(offsetof(Rules, preset) == 0);
static_assert(FOLLOWS(Rules, preset, cost_multiplier));
static_assert(FOLLOWS(Rules, cost_multiplier, comparison));
static_assert(FOLLOWS(Rules, comparison, store));
static_assert(FOLLOWS(Rules, store, number));
static_assert(FOLLOWS(Rules, number, read));
static_assert(FOLLOWS(Rules, read, basic));
static_assert(FOLLOWS(Rules, basic, advanced));
static_assert(FOLLOWS(Rules, advanced, bitwise));
static_assert(FOLLOWS(Rules, bitwise, logic));
static_assert(FOLLOWS(Rules, logic, flow));
static_assert(FOLLOWS(Rules, flow, thrust));
static_assert(FOLLOWS(Rules, thrust, turn));
static_assert(FOLLOWS(Rules, turn, shot));
static_assert(FOLLOWS(Rules, shot, tie));
static_assert(FOLLOWS(Rules, tie, venom));
static_assert(FOLLOWS(Rules, venom, poison));
static_assert(FOLLOWS(Rules, poison, slime));
static_assert(FOLLOWS(Rules, slime, shell));
static_assert(FOLLOWS(Rules, shell, chloroplast));
static_assert(FOLLOWS(Rules, chloroplast, age));
static_assert(FOLLOWS(Rules, age, body_upkeep));
static_assert(FOLLOWS(Rules, body_upkeep, dna_upkeep));
static_assert(FOLLOWS(Rules, dna_upkeep, dna_copy));
static_assert(FOLLOWS(Rules, dna_copy, width));
static_assert(FOLLOWS(Rules, width, height));
static_assert(FOLLOWS(Rules, height, walls));
static_assert(FOLLOWS(Rules, walls, speed_cap));
static_assert(FOLLOWS(Rules, speed_cap, static_friction));
static_assert(FOLLOWS(Rules, static_friction, kinetic_friction));
static_assert(FOLLOWS(Rules, kinetic_friction, sun));
static_assert(FOLLOWS(Rules, sun, sun_to_body));
static_assert(FOLLOWS(Rules, sun_to_body, sun_everywhere));
static_assert(same<decltype(rules_of(a<::palestra::darwin::Preset>())), ::ResultOf<::palestra::darwin::Rules (::palestra::darwin::Preset)>>);
static_assert(sizeof(MatchSettings) > 0);
static_assert(same<decltype(MatchSettings::rules), ::palestra::darwin::Rules>);
static_assert(same<decltype(MatchSettings::founders), int>);
static_assert(same<decltype(MatchSettings::energy), double>);
static_assert(same<decltype(MatchSettings::algae), int>);
static_assert(same<decltype(MatchSettings::max_bots), int>);
static_assert(same<decltype(MatchSettings::max_cycles), int>);
static_assert(same<decltype(MatchSettings::cap_by_worth), bool>);
static_assert(same<decltype(MatchSettings::wins), int>);
static_assert(same<decltype(MatchSettings::min_rounds), int>);
static_assert(same<decltype(MatchSettings::max_rounds), int>);
static_assert(same<decltype(a<const MatchSettings&>().operator==(a<const ::palestra::darwin::MatchSettings &>())), ::ResultOf<bool (const ::palestra::darwin::MatchSettings &)>>);
static_assert(offsetof(MatchSettings, rules) == 0);
static_assert(ADJOINS(MatchSettings, rules, founders));
static_assert(ADJOINS(MatchSettings, founders, energy));
static_assert(ADJOINS(MatchSettings, energy, algae));
static_assert(ADJOINS(MatchSettings, algae, max_bots));
static_assert(ADJOINS(MatchSettings, max_bots, max_cycles));
static_assert(ADJOINS(MatchSettings, max_cycles, cap_by_worth));
static_assert(ADJOINS(MatchSettings, cap_by_worth, wins));
static_assert(ADJOINS(MatchSettings, wins, min_rounds));
static_assert(ADJOINS(MatchSettings, min_rounds, max_rounds));
static_assert(same<decltype(min_field_side), const int>);
static_assert(same<decltype(max_field_side), const int>);
static_assert(same<decltype(max_round_cycles), const int>);
static_assert(same<decltype(max_world_bots), const int>);
static_assert(same<decltype(max_world_shots), const int>);
static_assert(same<decltype(max_world_words), const int>);
static_assert(same<decltype(price_fields()), ::ResultOf<std::span<const Field<Rules>> ()>>);
static_assert(same<decltype(rule_fields()), ::ResultOf<std::span<const Field<Rules>> ()>>);
static_assert(same<decltype(match_fields()), ::ResultOf<std::span<const Field<MatchSettings>> ()>>);
static_assert(same<decltype(settings_to_json(a<const ::palestra::darwin::MatchSettings &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::MatchSettings &)>>);
static_assert(same<decltype(settings_from_json(a<::palestra::JsonView>(), a<::palestra::darwin::MatchSettings>())), ::ResultOf<::palestra::darwin::MatchSettings (::palestra::JsonView, ::palestra::darwin::MatchSettings)>>);
static_assert(same<decltype(settings_from_json(a<::palestra::JsonView>())), ::ResultOf<::palestra::darwin::MatchSettings (::palestra::JsonView, ::palestra::darwin::MatchSettings)>>);
static_assert(same<decltype(change_rules(a<::palestra::darwin::Rules &>(), a<::palestra::JsonView>())), ::ResultOf<void (::palestra::darwin::Rules &, ::palestra::JsonView)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(genetic_distance(a<const ::palestra::darwin::Genome &>(), a<const ::palestra::darwin::Genome &>())), ::ResultOf<double (const ::palestra::darwin::Genome &, const ::palestra::darwin::Genome &)>>);
static_assert(sizeof(GenePool) > 0);
static_assert(same<decltype(a<GenePool&>().without_gene(a<const ::palestra::darwin::Genome &>(), a<int>())), ::ResultOf<::palestra::darwin::GenomePtr (const ::palestra::darwin::Genome &, int)>>);
static_assert(same<decltype(a<GenePool&>().with_gene(a<const ::palestra::darwin::Genome &>(), a<int>(), a<const ::palestra::darwin::Genome &>(), a<int>(), a<bool>())), ::ResultOf<::palestra::darwin::GenomePtr (const ::palestra::darwin::Genome &, int, const ::palestra::darwin::Genome &, int, bool)>>);
static_assert(same<decltype(a<GenePool&>().cross(a<const ::palestra::darwin::Genome &>(), a<const ::palestra::darwin::Genome &>(), a<bool>(), a<::palestra::Random &>())), ::ResultOf<::palestra::darwin::GenomePtr (const ::palestra::darwin::Genome &, const ::palestra::darwin::Genome &, bool, ::palestra::Random &)>>);
static_assert(same<decltype(a<GenePool&>().distance(a<const ::palestra::darwin::Genome &>(), a<const ::palestra::darwin::Genome &>())), ::ResultOf<double (const ::palestra::darwin::Genome &, const ::palestra::darwin::Genome &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(stack_capacity), const int>);
static_assert(same<decltype(address_of(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(wrap_value(a<std::int64_t>())), ::ResultOf<::palestra::darwin::Cell (std::int64_t)>>);
static_assert(same<decltype(max_number), const int>);
static_assert(same<decltype(is_small(a<int>())), ::ResultOf<bool (int)>>);
static_assert(same<decltype(calculate(a<::palestra::darwin::Op>(), a<int>(), a<int>(), a<int>(), a<::palestra::darwin::Vec>())), ::ResultOf<int (::palestra::darwin::Op, int, int, int, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(add_numbers(a<int>(), a<int>())), ::ResultOf<int (int, int)>>);
static_assert(same<decltype(multiply_numbers(a<int>(), a<int>())), ::ResultOf<int (int, int)>>);
static_assert(same<decltype(divide_numbers(a<int>(), a<int>())), ::ResultOf<int (int, int)>>);
static_assert(same<decltype(sign_of(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(random_up_to(a<int>(), a<::palestra::Random &>())), ::ResultOf<int (int, ::palestra::Random &)>>);
static_assert(same<decltype(stored_value(a<::palestra::darwin::Op>(), a<int>(), a<int>(), a<::palestra::Random &>())), ::ResultOf<::palestra::darwin::Cell (::palestra::darwin::Op, int, int, ::palestra::Random &)>>);
static_assert(same<decltype(tie_mark(a<::palestra::darwin::Op>(), a<int>())), ::ResultOf<unsigned int (::palestra::darwin::Op, int)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<ChargeWeights, std::array<std::int32_t, charge_count>>);
static_assert(sizeof(Thinker) > 0);
static_assert(same<decltype(Thinker::memory), ::palestra::darwin::Memory &>);
static_assert(same<decltype(Thinker::tie_marks), std::uint8_t &>);
static_assert(same<decltype(Thinker::position), ::palestra::darwin::Vec>);
static_assert(same<decltype(Thinker::random), ::palestra::Random &>);
static_assert(same<decltype(Thinker{a<::palestra::darwin::Memory &>(), a<std::uint8_t &>(), a<::palestra::darwin::Vec>(), a<::palestra::Random &>()}), Thinker>);
static_assert(sizeof(Machine) > 0);
static_assert(same<decltype(a<Machine&>().run(a<const ::palestra::darwin::Genome &>(), a<const ::palestra::darwin::Thinker &>(), a<const ::palestra::darwin::ChargeWeights &>())), ::ResultOf<std::int64_t (const ::palestra::darwin::Genome &, const ::palestra::darwin::Thinker &, const ::palestra::darwin::ChargeWeights &)>>);
static_assert(same<decltype(a<const Machine&>().trace()), ::ResultOf<std::span<const std::uint16_t> ()>>);
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(Cause::founding) == 0);
static_assert(static_cast<long>(Cause::comparisons) == 1);
static_assert(static_cast<long>(Cause::stores) == 2);
static_assert(static_cast<long>(Cause::words) == 3);
static_assert(static_cast<long>(Cause::thrust) == 4);
static_assert(static_cast<long>(Cause::turning) == 5);
static_assert(static_cast<long>(Cause::shots) == 6);
static_assert(static_cast<long>(Cause::ties) == 7);
static_assert(static_cast<long>(Cause::defences) == 8);
static_assert(static_cast<long>(Cause::viruses) == 9);
static_assert(static_cast<long>(Cause::chloroplasts) == 10);
static_assert(static_cast<long>(Cause::body) == 11);
static_assert(static_cast<long>(Cause::upkeep) == 12);
static_assert(static_cast<long>(Cause::births) == 13);
static_assert(static_cast<long>(Cause::food) == 14);
static_assert(static_cast<long>(Cause::sharing) == 15);
static_assert(static_cast<long>(Cause::sun) == 16);
static_assert(static_cast<long>(Cause::damage) == 17);
static_assert(static_cast<long>(Cause::limits) == 18);
static_assert(static_cast<long>(Cause::deaths) == 19);
static_assert(same<decltype(cause_count), const int>);
static_assert(same<decltype(cause_names), const std::array<std::string_view, cause_count>>);
static_assert(static_cast<long>(Death::starved) == 0);
static_assert(static_cast<long>(Death::wasted) == 1);
static_assert(static_cast<long>(Death::shot) == 2);
static_assert(static_cast<long>(Death::drained) == 3);
static_assert(static_cast<long>(Death::shock) == 4);
static_assert(static_cast<long>(Death::culled) == 5);
static_assert(static_cast<long>(Death::timed_out) == 6);
static_assert(static_cast<long>(Death::disqualified) == 7);
static_assert(same<decltype(death_count), const int>);
static_assert(same<decltype(death_names), const std::array<std::string_view, death_count>>);
static_assert(sizeof(Account) > 0);
static_assert(same<decltype(Account::income), std::array<double, cause_count>>);
static_assert(same<decltype(Account::spending), std::array<double, cause_count>>);
static_assert(same<decltype(a<Account&>().record(a<::palestra::darwin::Cause>(), a<double>())), ::ResultOf<void (::palestra::darwin::Cause, double)>>);
static_assert(same<decltype(a<const Account&>().net(a<::palestra::darwin::Cause>())), ::ResultOf<double (::palestra::darwin::Cause)>>);
static_assert(same<decltype(a<const Account&>().balance()), ::ResultOf<double ()>>);
static_assert(offsetof(Account, income) == 0);
static_assert(ADJOINS(Account, income, spending));
static_assert(sizeof(GeneAccount) > 0);
static_assert(same<decltype(GeneAccount::runs), std::int64_t>);
static_assert(same<decltype(GeneAccount::fired), std::int64_t>);
static_assert(same<decltype(GeneAccount::cost), double>);
static_assert(offsetof(GeneAccount, runs) == 0);
static_assert(ADJOINS(GeneAccount, runs, fired));
static_assert(ADJOINS(GeneAccount, fired, cost));
static_assert(sizeof(SpeciesLedger) > 0);
static_assert(same<decltype(SpeciesLedger::account), ::palestra::darwin::Account>);
static_assert(same<decltype(SpeciesLedger::genes), std::vector<GeneAccount>>);
static_assert(same<decltype(SpeciesLedger::deaths), std::array<std::int64_t, death_count>>);
static_assert(same<decltype(SpeciesLedger::energy_lost_to_kin), double>);
static_assert(same<decltype(SpeciesLedger::body_lost_to_kin), double>);
static_assert(same<decltype(SpeciesLedger::killed_by_kin), std::int64_t>);
static_assert(same<decltype(a<SpeciesLedger&>().add(a<const ::palestra::darwin::SpeciesLedger &>())), ::ResultOf<void (const ::palestra::darwin::SpeciesLedger &)>>);
static_assert(offsetof(SpeciesLedger, account) == 0);
static_assert(ADJOINS(SpeciesLedger, account, genes));
static_assert(ADJOINS(SpeciesLedger, genes, deaths));
static_assert(ADJOINS(SpeciesLedger, deaths, energy_lost_to_kin));
static_assert(ADJOINS(SpeciesLedger, energy_lost_to_kin, body_lost_to_kin));
static_assert(ADJOINS(SpeciesLedger, body_lost_to_kin, killed_by_kin));
static_assert(sizeof(BotLedger) > 0);
static_assert(same<decltype(BotLedger::account), ::palestra::darwin::Account>);
static_assert(same<decltype(BotLedger::fired), std::vector<std::uint16_t>>);
static_assert(offsetof(BotLedger, account) == 0);
static_assert(ADJOINS(BotLedger, account, fired));
static_assert(sizeof(Ledger) > 0);
static_assert(same<decltype(Ledger::species), std::vector<SpeciesLedger>>);
static_assert(same<decltype(Ledger::bots), std::vector<BotLedger>>);
static_assert(offsetof(Ledger, species) == 0);
static_assert(ADJOINS(Ledger, species, bots));
static_assert(same<decltype(account_to_json(a<const ::palestra::darwin::Account &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::Account &)>>);
static_assert(same<decltype(ledger_to_json(a<const ::palestra::darwin::SpeciesLedger &>(), a<const std::vector<int> &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::SpeciesLedger &, const std::vector<int> &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(no_slot), const int>);
static_assert(same<decltype(max_ties), const int>);
static_assert(same<decltype(delayed_cells), const int>);
static_assert(sizeof(BotId) > 0);
static_assert(same<decltype(BotId::slot), int>);
static_assert(same<decltype(BotId::serial), std::uint32_t>);
static_assert(same<decltype(a<const BotId&>().operator==(a<const ::palestra::darwin::BotId &>())), ::ResultOf<bool (const ::palestra::darwin::BotId &)>>);
static_assert(offsetof(BotId, slot) == 0);
static_assert(ADJOINS(BotId, slot, serial));
static_assert(sizeof(TieEnd) > 0);
static_assert(same<decltype(TieEnd::partner), int>);
static_assert(same<decltype(TieEnd::port), ::palestra::darwin::Cell>);
static_assert(same<decltype(TieEnd::clock), std::uint8_t>);
static_assert(same<decltype(TieEnd::maker), bool>);
static_assert(same<decltype(TieEnd::birth), bool>);
static_assert(same<decltype(TieEnd::hard), bool>);
static_assert(same<decltype(TieEnd::locked), bool>);
static_assert(same<decltype(TieEnd::rest_length), float>);
static_assert(same<decltype(TieEnd::stiffness), float>);
static_assert(same<decltype(TieEnd::damping), float>);
static_assert(same<decltype(TieEnd::angle), float>);
static_assert(offsetof(TieEnd, partner) == 0);
static_assert(ADJOINS(TieEnd, partner, port));
static_assert(ADJOINS(TieEnd, port, clock));
static_assert(ADJOINS(TieEnd, clock, maker));
static_assert(ADJOINS(TieEnd, maker, birth));
static_assert(ADJOINS(TieEnd, birth, hard));
static_assert(ADJOINS(TieEnd, hard, locked));
static_assert(ADJOINS(TieEnd, locked, rest_length));
static_assert(ADJOINS(TieEnd, rest_length, stiffness));
static_assert(ADJOINS(TieEnd, stiffness, damping));
static_assert(ADJOINS(TieEnd, damping, angle));
static_assert(sizeof(Affliction) > 0);
static_assert(same<decltype(Affliction::cycles), float>);
static_assert(same<decltype(Affliction::active), bool>);
static_assert(same<decltype(Affliction::address), ::palestra::darwin::Cell>);
static_assert(same<decltype(Affliction::value), ::palestra::darwin::Cell>);
static_assert(offsetof(Affliction, cycles) == 0);
static_assert(ADJOINS(Affliction, cycles, active));
static_assert(ADJOINS(Affliction, active, address));
static_assert(ADJOINS(Affliction, address, value));
static_assert(sizeof(Bot) > 0);
static_assert(same<decltype(Bot::position), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::velocity), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::displacement), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::origin), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::forward), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::radius), float>);
static_assert(same<decltype(Bot::mass), float>);
static_assert(same<decltype(Bot::energy), float>);
static_assert(same<decltype(Bot::body), float>);
static_assert(same<decltype(Bot::slot), int>);
static_assert(same<decltype(Bot::alive), bool>);
static_assert(same<decltype(Bot::anchored), bool>);
static_assert(same<decltype(Bot::multibot), bool>);
static_assert(same<decltype(Bot::doomed), bool>);
static_assert(same<decltype(Bot::impulse), ::palestra::darwin::Vec>);
static_assert(same<decltype(Bot::aim), float>);
static_assert(same<decltype(Bot::spin), float>);
static_assert(same<decltype(Bot::shell), float>);
static_assert(same<decltype(Bot::slime), float>);
static_assert(same<decltype(Bot::venom), float>);
static_assert(same<decltype(Bot::poison), float>);
static_assert(same<decltype(Bot::waste), float>);
static_assert(same<decltype(Bot::permanent_waste), float>);
static_assert(same<decltype(Bot::chloroplasts), float>);
static_assert(same<decltype(Bot::remembered_energy), float>);
static_assert(same<decltype(Bot::remembered_body), float>);
static_assert(same<decltype(Bot::organism_body), float>);
static_assert(same<decltype(Bot::age), int>);
static_assert(same<decltype(Bot::tie_count), int>);
static_assert(same<decltype(Bot::bare_radius), float>);
static_assert(same<decltype(Bot::measured_body), float>);
static_assert(same<decltype(Bot::species), int>);
static_assert(same<decltype(Bot::serial), std::uint32_t>);
static_assert(same<decltype(Bot::parent), std::uint32_t>);
static_assert(same<decltype(Bot::last_touched), int>);
static_assert(same<decltype(Bot::kills), ::palestra::darwin::Cell>);
static_assert(same<decltype(Bot::virus_timer), ::palestra::darwin::Cell>);
static_assert(same<decltype(Bot::tie_marks), std::uint8_t>);
static_assert(same<decltype(Bot::fertile_cycles), std::uint8_t>);
static_assert(same<decltype(Bot::sharing_pause), std::uint8_t>);
static_assert(same<decltype(Bot::vegetable), bool>);
static_assert(same<decltype(Bot::genome), ::palestra::darwin::GenomePtr>);
static_assert(same<decltype(Bot::fate), ::palestra::darwin::Death>);
static_assert(same<decltype(Bot::fate_by_kin), bool>);
static_assert(same<decltype(Bot::paralysis), ::palestra::darwin::Affliction>);
static_assert(same<decltype(Bot::poisoning), ::palestra::darwin::Affliction>);
static_assert(same<decltype(Bot::sperm), ::palestra::darwin::GenomePtr>);
static_assert(same<decltype(Bot::memory), ::palestra::darwin::Memory>);
static_assert(same<decltype(Bot::tie_ends), std::array<TieEnd, max_ties>>);
static_assert(same<decltype(Bot::sperm_species), int>);
static_assert(same<decltype(Bot::barren_until), int>);
static_assert(same<decltype(Bot::virus), ::palestra::darwin::GenomePtr>);
static_assert(same<decltype(Bot::virus_gene), int>);
static_assert(same<decltype(Bot::buoyancy), int>);
static_assert(same<decltype(Bot::inheritance), std::array<Cell, delayed_cells>>);
static_assert(same<decltype(a<const Bot&>().id()), ::ResultOf<::palestra::darwin::BotId ()>>);
static_assert(same<decltype(a<Bot&>().ties()), ::ResultOf<std::span<TieEnd> ()>>);
static_assert(same<decltype(a<const Bot&>().ties()), ::ResultOf<std::span<const TieEnd> ()>>);
static_assert(same<decltype(a<const Bot&>().worth()), ::ResultOf<float ()>>);
static_assert(offsetof(Bot, position) == 0);
static_assert(FOLLOWS(Bot, position, velocity));
static_assert(FOLLOWS(Bot, velocity, displacement));
static_assert(FOLLOWS(Bot, displacement, origin));
static_assert(FOLLOWS(Bot, origin, forward));
static_assert(FOLLOWS(Bot, forward, radius));
static_assert(FOLLOWS(Bot, radius, mass));
static_assert(FOLLOWS(Bot, mass, energy));
static_assert(FOLLOWS(Bot, energy, body));
static_assert(FOLLOWS(Bot, body, slot));
static_assert(FOLLOWS(Bot, slot, alive));
static_assert(FOLLOWS(Bot, alive, anchored));
static_assert(FOLLOWS(Bot, anchored, multibot));
static_assert(FOLLOWS(Bot, multibot, doomed));
static_assert(FOLLOWS(Bot, doomed, impulse));
static_assert(FOLLOWS(Bot, impulse, aim));
static_assert(FOLLOWS(Bot, aim, spin));
static_assert(FOLLOWS(Bot, spin, shell));
static_assert(FOLLOWS(Bot, shell, slime));
static_assert(FOLLOWS(Bot, slime, venom));
static_assert(FOLLOWS(Bot, venom, poison));
static_assert(FOLLOWS(Bot, poison, waste));
static_assert(FOLLOWS(Bot, waste, permanent_waste));
static_assert(FOLLOWS(Bot, permanent_waste, chloroplasts));
static_assert(FOLLOWS(Bot, chloroplasts, remembered_energy));
static_assert(FOLLOWS(Bot, remembered_energy, remembered_body));
static_assert(FOLLOWS(Bot, remembered_body, organism_body));
static_assert(FOLLOWS(Bot, organism_body, age));
static_assert(FOLLOWS(Bot, age, tie_count));
static_assert(FOLLOWS(Bot, tie_count, bare_radius));
static_assert(FOLLOWS(Bot, bare_radius, measured_body));
static_assert(FOLLOWS(Bot, measured_body, species));
static_assert(FOLLOWS(Bot, species, serial));
static_assert(FOLLOWS(Bot, serial, parent));
static_assert(FOLLOWS(Bot, parent, last_touched));
static_assert(FOLLOWS(Bot, last_touched, kills));
static_assert(FOLLOWS(Bot, kills, virus_timer));
static_assert(FOLLOWS(Bot, virus_timer, tie_marks));
static_assert(FOLLOWS(Bot, tie_marks, fertile_cycles));
static_assert(FOLLOWS(Bot, fertile_cycles, sharing_pause));
static_assert(FOLLOWS(Bot, sharing_pause, vegetable));
static_assert(FOLLOWS(Bot, vegetable, genome));
static_assert(FOLLOWS(Bot, genome, fate));
static_assert(FOLLOWS(Bot, fate, fate_by_kin));
static_assert(FOLLOWS(Bot, fate_by_kin, paralysis));
static_assert(FOLLOWS(Bot, paralysis, poisoning));
static_assert(FOLLOWS(Bot, poisoning, sperm));
static_assert(FOLLOWS(Bot, sperm, memory));
static_assert(FOLLOWS(Bot, memory, tie_ends));
static_assert(FOLLOWS(Bot, tie_ends, sperm_species));
static_assert(FOLLOWS(Bot, sperm_species, barren_until));
static_assert(FOLLOWS(Bot, barren_until, virus));
static_assert(FOLLOWS(Bot, virus, virus_gene));
static_assert(FOLLOWS(Bot, virus_gene, buoyancy));
static_assert(FOLLOWS(Bot, buoyancy, inheritance));
namespace shot_kind {
static_assert(same<decltype(take_energy), const int>);
static_assert(same<decltype(energy), const int>);
static_assert(same<decltype(venom), const int>);
static_assert(same<decltype(waste), const int>);
static_assert(same<decltype(poison), const int>);
static_assert(same<decltype(take_body), const int>);
static_assert(same<decltype(virus), const int>);
static_assert(same<decltype(sperm), const int>);
}
static_assert(sizeof(Shot) > 0);
static_assert(same<decltype(Shot::position), ::palestra::darwin::Vec>);
static_assert(same<decltype(Shot::previous), ::palestra::darwin::Vec>);
static_assert(same<decltype(Shot::velocity), ::palestra::darwin::Vec>);
static_assert(same<decltype(Shot::kind), int>);
static_assert(same<decltype(Shot::age), int>);
static_assert(same<decltype(Shot::range), float>);
static_assert(same<decltype(Shot::charge), float>);
static_assert(same<decltype(Shot::value), float>);
static_assert(same<decltype(Shot::owner), ::palestra::darwin::BotId>);
static_assert(same<decltype(Shot::species), int>);
static_assert(same<decltype(Shot::target_address), ::palestra::darwin::Cell>);
static_assert(same<decltype(Shot::target_value), ::palestra::darwin::Cell>);
static_assert(same<decltype(Shot::gene), int>);
static_assert(same<decltype(Shot::genome), ::palestra::darwin::GenomePtr>);
static_assert(offsetof(Shot, position) == 0);
static_assert(ADJOINS(Shot, position, previous));
static_assert(ADJOINS(Shot, previous, velocity));
static_assert(ADJOINS(Shot, velocity, kind));
static_assert(ADJOINS(Shot, kind, age));
static_assert(ADJOINS(Shot, age, range));
static_assert(ADJOINS(Shot, range, charge));
static_assert(ADJOINS(Shot, charge, value));
static_assert(ADJOINS(Shot, value, owner));
static_assert(ADJOINS(Shot, owner, species));
static_assert(ADJOINS(Shot, species, target_address));
static_assert(ADJOINS(Shot, target_address, target_value));
static_assert(ADJOINS(Shot, target_value, gene));
static_assert(ADJOINS(Shot, gene, genome));
static_assert(same<decltype(radius_for(a<float>(), a<float>())), ::ResultOf<float (float, float)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(eye_count), const int>);
static_assert(sizeof(Eye) > 0);
static_assert(same<decltype(Eye::axis), double>);
static_assert(same<decltype(Eye::half_angle), double>);
static_assert(same<decltype(Eye::range), float>);
static_assert(same<decltype(Eye::reach), float>);
static_assert(offsetof(Eye, axis) == 0);
static_assert(ADJOINS(Eye, axis, half_angle));
static_assert(ADJOINS(Eye, half_angle, range));
static_assert(ADJOINS(Eye, range, reach));
static_assert(same<decltype(eyes_of(a<const ::palestra::darwin::Memory &>())), ::ResultOf<std::array<Eye, eye_count> (const ::palestra::darwin::Memory &)>>);
static_assert(same<decltype(focus_eye_of(a<const ::palestra::darwin::Memory &>())), ::ResultOf<int (const ::palestra::darwin::Memory &)>>);
static_assert(sizeof(Arc) > 0);
static_assert(same<decltype(Arc::bearing), double>);
static_assert(same<decltype(Arc::half_width), double>);
static_assert(offsetof(Arc, bearing) == 0);
static_assert(ADJOINS(Arc, bearing, half_width));
static_assert(same<decltype(arc_of(a<const ::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<::palestra::darwin::Arc (const ::palestra::darwin::Bot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(covers(a<const ::palestra::darwin::Eye &>(), a<::palestra::darwin::Arc>())), ::ResultOf<bool (const ::palestra::darwin::Eye &, ::palestra::darwin::Arc)>>);
static_assert(same<decltype(eye_value(a<float>(), a<float>())), ::ResultOf<float (float, float)>>);
static_assert(sizeof(EyeSet) > 0);
static_assert(sizeof(EyeSet::Factors) > 0);
static_assert(same<decltype(EyeSet::Factors::axis_forward), float[4]>);
static_assert(same<decltype(EyeSet::Factors::axis_left), float[4]>);
static_assert(same<decltype(EyeSet::Factors::half_cos), float[4]>);
static_assert(same<decltype(EyeSet::Factors::half_sin), float[4]>);
static_assert(offsetof(EyeSet::Factors, axis_forward) == 0);
static_assert(ADJOINS(EyeSet::Factors, axis_forward, axis_left));
static_assert(ADJOINS(EyeSet::Factors, axis_left, half_cos));
static_assert(ADJOINS(EyeSet::Factors, half_cos, half_sin));
static_assert(same<decltype(EyeSet::cells), std::array<Cell, 2 * eye_count>>);
static_assert(same<decltype(EyeSet::filled), bool>);
static_assert(same<decltype(EyeSet::any_wide), bool>);
static_assert(same<decltype(EyeSet::wedge_axis), ::palestra::darwin::Vec>);
static_assert(same<decltype(EyeSet::wedge_cos), float>);
static_assert(same<decltype(EyeSet::wedge_sin), float>);
static_assert(same<decltype(EyeSet::longest_reach), float>);
static_assert(same<decltype(EyeSet::range), std::array<float, eye_count>>);
static_assert(same<decltype(EyeSet::reach), std::array<float, eye_count>>);
static_assert(same<decltype(EyeSet::factors), std::array<EyeSet::Factors, eye_count>>);
static_assert(same<decltype(EyeSet::eyes), std::array<Eye, eye_count>>);
static_assert(offsetof(EyeSet, cells) == 0);
static_assert(ADJOINS(EyeSet, cells, filled));
static_assert(ADJOINS(EyeSet, filled, any_wide));
static_assert(ADJOINS(EyeSet, any_wide, wedge_axis));
static_assert(ADJOINS(EyeSet, wedge_axis, wedge_cos));
static_assert(ADJOINS(EyeSet, wedge_cos, wedge_sin));
static_assert(ADJOINS(EyeSet, wedge_sin, longest_reach));
static_assert(ADJOINS(EyeSet, longest_reach, range));
static_assert(ADJOINS(EyeSet, range, reach));
static_assert(ADJOINS(EyeSet, reach, factors));
static_assert(ADJOINS(EyeSet, factors, eyes));
static_assert(sizeof(EyeCache) > 0);
static_assert(same<decltype(a<EyeCache&>().find(a<const ::palestra::darwin::Memory &>())), ::ResultOf<const ::palestra::darwin::EyeSet &(const ::palestra::darwin::Memory &)>>);
}
}
namespace palestra {
namespace darwin {
namespace simd {
static_assert(same<decltype(lanes), const int>);
static_assert(same<Floats, __attribute__((__vector_size__(4 * sizeof(float)))) float>);
static_assert(same<Ints, __attribute__((__vector_size__(4 * sizeof(std::int32_t)))) std::int32_t>);
static_assert(same<decltype(all(a<float>())), ::ResultOf<::palestra::darwin::simd::Floats (float)>>);
static_assert(same<decltype(load(a<const float *>())), ::ResultOf<::palestra::darwin::simd::Floats (const float *)>>);
static_assert(same<decltype(load(a<const int *>())), ::ResultOf<::palestra::darwin::simd::Ints (const int *)>>);
static_assert(same<decltype(store(a<float *>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<void (float *, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(store(a<int *>(), a<::palestra::darwin::simd::Ints>())), ::ResultOf<void (int *, ::palestra::darwin::simd::Ints)>>);
static_assert(same<decltype(gather(a<const float *>(), a<::palestra::darwin::simd::Ints>())), ::ResultOf<::palestra::darwin::simd::Floats (const float *, ::palestra::darwin::simd::Ints)>>);
static_assert(same<decltype(gather(a<const int *>(), a<::palestra::darwin::simd::Ints>())), ::ResultOf<::palestra::darwin::simd::Ints (const int *, ::palestra::darwin::simd::Ints)>>);
static_assert(same<decltype(select(a<::palestra::darwin::simd::Ints>(), a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Ints, ::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(abs(a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(nearest(a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Ints (::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(first_lanes(a<int>())), ::ResultOf<::palestra::darwin::simd::Ints (int)>>);
static_assert(same<decltype(blank_where(a<::palestra::darwin::simd::Ints>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Ints, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(lower_to(a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(raise_to(a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(sqrt(a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(set_lanes(a<::palestra::darwin::simd::Ints>())), ::ResultOf<unsigned int (::palestra::darwin::simd::Ints)>>);
static_assert(same<decltype(store_narrowed(a<std::int16_t *>(), a<::palestra::darwin::simd::Ints>(), a<::palestra::darwin::simd::Ints>())), ::ResultOf<void (std::int16_t *, ::palestra::darwin::simd::Ints, ::palestra::darwin::simd::Ints)>>);
static_assert(same<decltype(minima(a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>(), a<::palestra::darwin::simd::Floats>())), ::ResultOf<::palestra::darwin::simd::Floats (::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats, ::palestra::darwin::simd::Floats)>>);
static_assert(same<decltype(append_set_lanes(a<int *>(), a<::palestra::darwin::simd::Ints>(), a<int>())), ::ResultOf<int (int *, ::palestra::darwin::simd::Ints, int)>>);
}
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(Grid) > 0);
static_assert(sizeof(Grid::Discs) > 0);
static_assert(same<decltype(Grid::Discs::x), const float *>);
static_assert(same<decltype(Grid::Discs::y), const float *>);
static_assert(same<decltype(Grid::Discs::radius), const float *>);
static_assert(same<decltype(Grid::Discs::sweep), const float *>);
static_assert(same<decltype(Grid::Discs::slot), const int *>);
static_assert(offsetof(Grid::Discs, x) == 0);
static_assert(ADJOINS(Grid::Discs, x, y));
static_assert(ADJOINS(Grid::Discs, y, radius));
static_assert(ADJOINS(Grid::Discs, radius, sweep));
static_assert(ADJOINS(Grid::Discs, sweep, slot));
static_assert(sizeof(Grid::Run) > 0);
static_assert(same<decltype(Grid::Run::first), int>);
static_assert(same<decltype(Grid::Run::end), int>);
static_assert(offsetof(Grid::Run, first) == 0);
static_assert(ADJOINS(Grid::Run, first, end));
static_assert(sizeof(Grid::Area) > 0);
static_assert(same<decltype(Grid::Area::first_column), int>);
static_assert(same<decltype(Grid::Area::first_row), int>);
static_assert(same<decltype(Grid::Area::last_column), int>);
static_assert(same<decltype(Grid::Area::last_row), int>);
static_assert(offsetof(Grid::Area, first_column) == 0);
static_assert(ADJOINS(Grid::Area, first_column, first_row));
static_assert(ADJOINS(Grid::Area, first_row, last_column));
static_assert(ADJOINS(Grid::Area, last_column, last_row));
static_assert(same<decltype(a<Grid&>().build(a<std::span<const Bot>>(), a<std::span<const int>>(), a<::palestra::darwin::Vec>())), ::ResultOf<void (std::span<const Bot>, std::span<const int>, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(a<Grid&>().close()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Grid&>().update(a<const ::palestra::darwin::Bot &>())), ::ResultOf<void (const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(a<Grid&>().remove(a<const ::palestra::darwin::Bot &>())), ::ResultOf<void (const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(a<const Grid&>().is_untidy()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Grid&>().discs()), ::ResultOf<::palestra::darwin::Grid::Discs ()>>);
static_assert(same<decltype(a<const Grid&>().max_radius()), ::ResultOf<float ()>>);
static_assert(same<decltype(a<const Grid&>().max_sweep()), ::ResultOf<float ()>>);
static_assert(same<decltype(a<const Grid&>().area_around(a<::palestra::darwin::Vec>(), a<simd::Floats>())), ::ResultOf<::palestra::darwin::Grid::Area (::palestra::darwin::Vec, simd::Floats)>>);
static_assert(same<decltype(a<const Grid&>().row_of(a<const ::palestra::darwin::Bot &>())), ::ResultOf<int (const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(a<const Grid&>().run(a<int>(), a<const ::palestra::darwin::Grid::Area &>())), ::ResultOf<::palestra::darwin::Grid::Run (int, const ::palestra::darwin::Grid::Area &)>>);
static_assert(same<decltype(a<const Grid&>().strays()), ::ResultOf<::palestra::darwin::Grid::Run ()>>);
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(View) > 0);
static_assert(same<decltype(View::readings), std::array<Cell, eye_count>>);
static_assert(same<decltype(View::target), int>);
static_assert(offsetof(View, readings) == 0);
static_assert(ADJOINS(View, readings, target));
static_assert(sizeof(Hit) > 0);
static_assert(same<decltype(Hit::slot), int>);
static_assert(same<decltype(Hit::time), float>);
static_assert(offsetof(Hit, slot) == 0);
static_assert(ADJOINS(Hit, slot, time));
static_assert(sizeof(Kernels) > 0);
static_assert(same<decltype(Kernels::think), void (*)(::palestra::darwin::World &)>);
static_assert(same<decltype(Kernels::index), void (*)(::palestra::darwin::World &)>);
static_assert(same<decltype(Kernels::first_hit), ::palestra::darwin::Hit (*)(::palestra::darwin::World &, const ::palestra::darwin::Shot &)>);
static_assert(same<decltype(Kernels::collide_with_later), void (*)(::palestra::darwin::World &, ::palestra::darwin::Bot &)>);
static_assert(same<decltype(Kernels::look), ::palestra::darwin::View (*)(::palestra::darwin::World &, const ::palestra::darwin::Bot &, int)>);
static_assert(same<decltype(Kernels::is_taken), bool (*)(::palestra::darwin::World &, const ::palestra::darwin::Bot &, ::palestra::darwin::Vec)>);
static_assert(offsetof(Kernels, think) == 0);
static_assert(ADJOINS(Kernels, think, index));
static_assert(ADJOINS(Kernels, index, first_hit));
static_assert(ADJOINS(Kernels, first_hit, collide_with_later));
static_assert(ADJOINS(Kernels, collide_with_later, look));
static_assert(ADJOINS(Kernels, look, is_taken));
static_assert(same<decltype(tuned_kernels()), ::ResultOf<const ::palestra::darwin::Kernels &()>>);
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(Tariff) > 0);
static_assert(same<decltype(a<const Tariff&>().steps_at(a<float>())), ::ResultOf<const ::palestra::darwin::ChargeWeights *(float)>>);
static_assert(same<decltype(Tariff::words), std::array<float, charge_count>>);
static_assert(same<decltype(Tariff::every_word), bool>);
static_assert(same<decltype(Tariff::thrust), float>);
static_assert(same<decltype(Tariff::turn), float>);
static_assert(same<decltype(Tariff::shot), float>);
static_assert(same<decltype(Tariff::tie), float>);
static_assert(same<decltype(Tariff::venom), float>);
static_assert(same<decltype(Tariff::poison), float>);
static_assert(same<decltype(Tariff::slime), float>);
static_assert(same<decltype(Tariff::shell), float>);
static_assert(same<decltype(Tariff::chloroplast), float>);
static_assert(same<decltype(Tariff::age), float>);
static_assert(same<decltype(Tariff::body_upkeep), float>);
static_assert(same<decltype(Tariff::dna_upkeep), float>);
static_assert(same<decltype(Tariff::dna_copy), float>);
static_assert(same<decltype(word_prices(a<const ::palestra::darwin::Rules &>())), ::ResultOf<std::array<double, charge_count> (const ::palestra::darwin::Rules &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(Offence::virus) == 0);
static_assert(static_cast<long>(Offence::tie_feeding) == 1);
static_assert(static_cast<long>(Offence::tie) == 2);
static_assert(static_cast<long>(Offence::memory_shot) == 3);
static_assert(static_cast<long>(Offence::defences) == 4);
static_assert(static_cast<long>(Offence::gene_deletion) == 5);
static_assert(static_cast<long>(Offence::sex) == 6);
static_assert(offence_names.size() >= 7);
static_assert(sizeof(Species) > 0);
static_assert(same<decltype(Species::genome), ::palestra::darwin::GenomePtr>);
static_assert(same<decltype(Species::vegetable), bool>);
static_assert(same<decltype(Species::alive), int>);
static_assert(same<decltype(Species::born), std::int64_t>);
static_assert(same<decltype(Species::died), std::int64_t>);
static_assert(same<decltype(Species::offence), std::optional<Offence>>);
static_assert(same<decltype(Species::counted), int>);
static_assert(offsetof(Species, genome) == 0);
static_assert(ADJOINS(Species, genome, vegetable));
static_assert(ADJOINS(Species, vegetable, alive));
static_assert(ADJOINS(Species, alive, born));
static_assert(ADJOINS(Species, born, died));
static_assert(ADJOINS(Species, died, offence));
static_assert(ADJOINS(Species, offence, counted));
static_assert(sizeof(Founder) > 0);
static_assert(same<decltype(Founder::x), std::optional<float>>);
static_assert(same<decltype(Founder::y), std::optional<float>>);
static_assert(same<decltype(Founder::aim), std::optional<float>>);
static_assert(same<decltype(Founder::energy), float>);
static_assert(same<decltype(Founder::body), float>);
static_assert(same<decltype(Founder::chloroplasts), std::optional<float>>);
static_assert(offsetof(Founder, x) == 0);
static_assert(ADJOINS(Founder, x, y));
static_assert(ADJOINS(Founder, y, aim));
static_assert(ADJOINS(Founder, aim, energy));
static_assert(ADJOINS(Founder, energy, body));
static_assert(ADJOINS(Founder, body, chloroplasts));
static_assert(sizeof(Sun) > 0);
static_assert(same<decltype(Sun::centre), double>);
static_assert(same<decltype(Sun::size), double>);
static_assert(same<decltype(Sun::drift), int>);
static_assert(same<decltype(Sun::growth), int>);
static_assert(same<decltype(Sun::left), float>);
static_assert(same<decltype(Sun::right), float>);
static_assert(same<decltype(Sun::shade), float>);
static_assert(offsetof(Sun, centre) == 0);
static_assert(ADJOINS(Sun, centre, size));
static_assert(ADJOINS(Sun, size, drift));
static_assert(ADJOINS(Sun, drift, growth));
static_assert(ADJOINS(Sun, growth, left));
static_assert(ADJOINS(Sun, left, right));
static_assert(ADJOINS(Sun, right, shade));
static_assert(sizeof(SpeciesTotals) > 0);
static_assert(same<decltype(SpeciesTotals::bots), int>);
static_assert(same<decltype(SpeciesTotals::energy), double>);
static_assert(same<decltype(SpeciesTotals::body), double>);
static_assert(same<decltype(a<const SpeciesTotals&>().worth()), ::ResultOf<double ()>>);
static_assert(offsetof(SpeciesTotals, bots) == 0);
static_assert(ADJOINS(SpeciesTotals, bots, energy));
static_assert(ADJOINS(SpeciesTotals, energy, body));
static_assert(sizeof(Scratch) > 0);
static_assert(same<decltype(Scratch::machine), ::palestra::darwin::Machine>);
static_assert(same<decltype(Scratch::grid), ::palestra::darwin::Grid>);
static_assert(same<decltype(Scratch::eyes), ::palestra::darwin::EyeCache>);
static_assert(same<decltype(Scratch::gene_pool), ::palestra::darwin::GenePool>);
static_assert(same<decltype(Scratch::neighbours), std::vector<int>>);
static_assert(same<decltype(Scratch::candidates), std::vector<int>>);
static_assert(same<decltype(Scratch::focus_gaps), std::vector<float>>);
static_assert(same<decltype(Scratch::parents), std::vector<int>>);
static_assert(same<decltype(Scratch::dying), std::vector<int>>);
static_assert(offsetof(Scratch, machine) == 0);
static_assert(ADJOINS(Scratch, machine, grid));
static_assert(ADJOINS(Scratch, grid, eyes));
static_assert(ADJOINS(Scratch, eyes, gene_pool));
static_assert(ADJOINS(Scratch, gene_pool, neighbours));
static_assert(ADJOINS(Scratch, neighbours, candidates));
static_assert(ADJOINS(Scratch, candidates, focus_gaps));
static_assert(ADJOINS(Scratch, focus_gaps, parents));
static_assert(ADJOINS(Scratch, parents, dying));
static_assert(sizeof(World) > 0);
static_assert(same<decltype(a<World&>().add_species(a<::palestra::darwin::GenomePtr>(), a<bool>())), ::ResultOf<int (::palestra::darwin::GenomePtr, bool)>>);
static_assert(same<decltype(a<World&>().add_species(a<::palestra::darwin::GenomePtr>())), ::ResultOf<int (::palestra::darwin::GenomePtr, bool)>>);
static_assert(same<decltype(a<World&>().add_founder(a<int>(), a<const ::palestra::darwin::Founder &>())), ::ResultOf<::palestra::darwin::Bot &(int, const ::palestra::darwin::Founder &)>>);
static_assert(same<decltype(a<World&>().add_founder(a<int>())), ::ResultOf<::palestra::darwin::Bot &(int, const ::palestra::darwin::Founder &)>>);
static_assert(same<decltype(a<World&>().add_algae(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<World&>().keep_ledger()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<World&>().step()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<World&>().remove(a<std::span<const int>>(), a<::palestra::darwin::Death>())), ::ResultOf<void (std::span<const int>, ::palestra::darwin::Death)>>);
static_assert(same<decltype(a<const World&>().find(a<::palestra::darwin::BotId>())), ::ResultOf<const ::palestra::darwin::Bot *(::palestra::darwin::BotId)>>);
static_assert(same<decltype(a<const World&>().totals()), ::ResultOf<std::vector<SpeciesTotals> ()>>);
static_assert(same<decltype(a<const World&>().is_lit(a<float>())), ::ResultOf<bool (float)>>);
static_assert(same<decltype(a<const World&>().hash()), ::ResultOf<std::uint64_t ()>>);
static_assert(same<decltype(a<const World&>().digest()), ::ResultOf<std::uint64_t ()>>);
static_assert(same<decltype(World::rules), ::palestra::darwin::Rules>);
static_assert(same<decltype(World::tariff), ::palestra::darwin::Tariff>);
static_assert(same<decltype(World::shot_reach), float>);
static_assert(same<decltype(World::random), ::palestra::Random>);
static_assert(same<decltype(World::cycle), int>);
static_assert(same<decltype(World::bot_cycles), std::int64_t>);
static_assert(same<decltype(World::species), std::vector<Species>>);
static_assert(same<decltype(World::bots), std::vector<Bot>>);
static_assert(same<decltype(World::living), std::vector<int>>);
static_assert(same<decltype(World::shots), std::vector<Shot>>);
static_assert(same<decltype(World::sun), ::palestra::darwin::Sun>);
static_assert(same<decltype(World::ledger), std::optional<Ledger>>);
static_assert(same<decltype(World::algae), std::optional<int>>);
static_assert(same<decltype(World::chloroplast_units), int>);
static_assert(same<decltype(World::restock_wait), int>);
static_assert(same<decltype(World::last_serial), std::uint32_t>);
static_assert(same<decltype(World::first_free_slot), int>);
static_assert(same<decltype(World::head_count), int>);
static_assert(same<decltype(World::dna_words), std::int64_t>);
static_assert(same<decltype(World::offence_pending), bool>);
static_assert(same<decltype(World::bot_limit), int>);
static_assert(same<decltype(World::kernels), const ::palestra::darwin::Kernels *>);
static_assert(same<decltype(World::scratch), ::palestra::darwin::Scratch>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(max_scenario_bytes), const std::size_t>);
static_assert(same<decltype(max_scenario_dna_bytes), const std::size_t>);
static_assert(same<decltype(max_scenario_species), const int>);
static_assert(same<decltype(max_scenario_bots), const int>);
static_assert(same<decltype(max_scenario_cycles), const int>);
static_assert(sizeof(CellValue) > 0);
static_assert(same<decltype(CellValue::address), int>);
static_assert(same<decltype(CellValue::value), ::palestra::darwin::Cell>);
static_assert(offsetof(CellValue, address) == 0);
static_assert(ADJOINS(CellValue, address, value));
static_assert(sizeof(ScenarioSpecies) > 0);
static_assert(same<decltype(ScenarioSpecies::dna), ::palestra::darwin::Dna>);
static_assert(same<decltype(ScenarioSpecies::count), int>);
static_assert(same<decltype(ScenarioSpecies::vegetable), bool>);
static_assert(same<decltype(ScenarioSpecies::founder), ::palestra::darwin::Founder>);
static_assert(same<decltype(ScenarioSpecies::memory), std::vector<CellValue>>);
static_assert(offsetof(ScenarioSpecies, dna) == 0);
static_assert(ADJOINS(ScenarioSpecies, dna, count));
static_assert(ADJOINS(ScenarioSpecies, count, vegetable));
static_assert(ADJOINS(ScenarioSpecies, vegetable, founder));
static_assert(ADJOINS(ScenarioSpecies, founder, memory));
static_assert(sizeof(Scenario) > 0);
static_assert(same<decltype(Scenario::rules), ::palestra::darwin::Rules>);
static_assert(same<decltype(Scenario::seed), ::palestra::Seed>);
static_assert(same<decltype(Scenario::cycles), int>);
static_assert(same<decltype(Scenario::algae), int>);
static_assert(same<decltype(Scenario::watch), std::vector<int>>);
static_assert(same<decltype(Scenario::species), std::vector<ScenarioSpecies>>);
static_assert(same<decltype(a<const Scenario&>().dna_of(a<std::size_t>())), ::ResultOf<::palestra::darwin::Dna (std::size_t)>>);
static_assert(offsetof(Scenario, rules) == 0);
static_assert(ADJOINS(Scenario, rules, seed));
static_assert(ADJOINS(Scenario, seed, cycles));
static_assert(ADJOINS(Scenario, cycles, algae));
static_assert(ADJOINS(Scenario, algae, watch));
static_assert(ADJOINS(Scenario, watch, species));
static_assert(same<decltype(scenario_from_json(a<::palestra::JsonView>(), a<const std::function<Dna (const std::string &)> &>(), a<::palestra::Seed>())), ::ResultOf<::palestra::darwin::Scenario (::palestra::JsonView, const std::function<Dna (const std::string &)> &, ::palestra::Seed)>>);
static_assert(same<decltype(start_scenario(a<const ::palestra::darwin::Scenario &>(), a<bool>())), ::ResultOf<::palestra::darwin::World (const ::palestra::darwin::Scenario &, bool)>>);
static_assert(same<decltype(start_scenario(a<const ::palestra::darwin::Scenario &>())), ::ResultOf<::palestra::darwin::World (const ::palestra::darwin::Scenario &, bool)>>);
static_assert(same<decltype(report_scenario(a<const ::palestra::darwin::Scenario &>(), a<const ::palestra::darwin::World &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::Scenario &, const ::palestra::darwin::World &)>>);
static_assert(same<decltype(parse_address(a<std::string_view>())), ::ResultOf<int (std::string_view)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(Execution) > 0);
static_assert(same<decltype(Execution::memory), ::palestra::darwin::Memory>);
static_assert(same<decltype(Execution::cost), double>);
static_assert(offsetof(Execution, memory) == 0);
static_assert(ADJOINS(Execution, memory, cost));
static_assert(same<decltype(execute_once(a<const ::palestra::darwin::Dna &>(), a<std::span<const CellValue>>(), a<const ::palestra::darwin::Rules &>(), a<::palestra::Seed>())), ::ResultOf<::palestra::darwin::Execution (const ::palestra::darwin::Dna &, std::span<const CellValue>, const ::palestra::darwin::Rules &, ::palestra::Seed)>>);
static_assert(sizeof(IdleCost) > 0);
static_assert(same<decltype(IdleCost::per_cycle), double>);
static_assert(same<decltype(IdleCost::conditions), double>);
static_assert(offsetof(IdleCost, per_cycle) == 0);
static_assert(ADJOINS(IdleCost, per_cycle, conditions));
static_assert(same<decltype(idle_cost(a<const ::palestra::darwin::Dna &>(), a<const ::palestra::darwin::Rules &>())), ::ResultOf<::palestra::darwin::IdleCost (const ::palestra::darwin::Dna &, const ::palestra::darwin::Rules &)>>);
static_assert(same<decltype(idle_cost(a<const ::palestra::darwin::Dna &>())), ::ResultOf<::palestra::darwin::IdleCost (const ::palestra::darwin::Dna &, const ::palestra::darwin::Rules &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(compile(a<const ::palestra::darwin::Genome &>())), ::ResultOf<::palestra::darwin::Program (const ::palestra::darwin::Genome &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(SourceWord) > 0);
static_assert(same<decltype(SourceWord::token), ::palestra::darwin::Token>);
static_assert(same<decltype(SourceWord::line), int>);
static_assert(same<decltype(SourceWord::text), std::string_view>);
static_assert(static_cast<long>(SourceWord::Reading::exact) == 0);
static_assert(static_cast<long>(SourceWord::Reading::leading_number) == 1);
static_assert(static_cast<long>(SourceWord::Reading::unknown) == 2);
static_assert(same<decltype(SourceWord::reading), SourceWord::Reading>);
static_assert(offsetof(SourceWord, token) == 0);
static_assert(ADJOINS(SourceWord, token, line));
static_assert(ADJOINS(SourceWord, line, text));
static_assert(ADJOINS(SourceWord, text, reading));
static_assert(sizeof(Definition) > 0);
static_assert(same<decltype(Definition::name), std::string_view>);
static_assert(same<decltype(Definition::value), int>);
static_assert(same<decltype(Definition::line), int>);
static_assert(same<decltype(Definition::well_formed), bool>);
static_assert(offsetof(Definition, name) == 0);
static_assert(ADJOINS(Definition, name, value));
static_assert(ADJOINS(Definition, value, line));
static_assert(ADJOINS(Definition, line, well_formed));
static_assert(sizeof(ParsedDna) > 0);
static_assert(same<decltype(ParsedDna::words), std::vector<SourceWord>>);
static_assert(same<decltype(ParsedDna::definitions), std::vector<Definition>>);
static_assert(same<decltype(ParsedDna::first_ignored_line), int>);
static_assert(offsetof(ParsedDna, words) == 0);
static_assert(ADJOINS(ParsedDna, words, definitions));
static_assert(ADJOINS(ParsedDna, definitions, first_ignored_line));
static_assert(same<decltype(parse_dna(a<std::string_view>(), a<std::string_view>())), ::ResultOf<::palestra::darwin::ParsedDna (std::string_view, std::string_view)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<NodeId, int>);
static_assert(same<decltype(no_node), const ::palestra::darwin::NodeId>);
static_assert(sizeof(Node) > 0);
static_assert(static_cast<long>(Node::Kind::constant) == 0);
static_assert(static_cast<long>(Node::Kind::cell) == 1);
static_assert(static_cast<long>(Node::Kind::temporary) == 2);
static_assert(static_cast<long>(Node::Kind::operation) == 3);
static_assert(same<decltype(Node::kind), ::palestra::darwin::Node::Kind>);
static_assert(same<decltype(Node::op), ::palestra::darwin::Op>);
static_assert(same<decltype(Node::reads_memory), bool>);
static_assert(same<decltype(Node::value), int>);
static_assert(same<decltype(Node::size), int>);
static_assert(same<decltype(Node::operands), std::array<NodeId, 3>>);
static_assert(offsetof(Node, kind) == 0);
static_assert(ADJOINS(Node, kind, op));
static_assert(ADJOINS(Node, op, reads_memory));
static_assert(ADJOINS(Node, reads_memory, value));
static_assert(ADJOINS(Node, value, size));
static_assert(ADJOINS(Node, size, operands));
static_assert(static_cast<long>(StackId::numbers) == 0);
static_assert(static_cast<long>(StackId::truths) == 1);
static_assert(sizeof(Statement) > 0);
static_assert(static_cast<long>(Statement::Kind::assign) == 0);
static_assert(static_cast<long>(Statement::Kind::random) == 1);
static_assert(static_cast<long>(Statement::Kind::pop) == 2);
static_assert(static_cast<long>(Statement::Kind::peek) == 3);
static_assert(static_cast<long>(Statement::Kind::push) == 4);
static_assert(static_cast<long>(Statement::Kind::shuffle) == 5);
static_assert(static_cast<long>(Statement::Kind::store) == 6);
static_assert(static_cast<long>(Statement::Kind::store_with_leftovers) == 7);
static_assert(static_cast<long>(Statement::Kind::store_from_stack) == 8);
static_assert(static_cast<long>(Statement::Kind::set_gene) == 9);
static_assert(static_cast<long>(Statement::Kind::open_body) == 10);
static_assert(static_cast<long>(Statement::Kind::close_body) == 11);
static_assert(same<decltype(Statement::kind), ::palestra::darwin::Statement::Kind>);
static_assert(same<decltype(Statement::stack), ::palestra::darwin::StackId>);
static_assert(same<decltype(Statement::op), ::palestra::darwin::Op>);
static_assert(same<decltype(Statement::result), ::palestra::darwin::NodeId>);
static_assert(same<decltype(Statement::value), ::palestra::darwin::NodeId>);
static_assert(same<decltype(Statement::address), ::palestra::darwin::NodeId>);
static_assert(same<decltype(Statement::gate), ::palestra::darwin::NodeId>);
static_assert(same<decltype(Statement::position), int>);
static_assert(offsetof(Statement, kind) == 0);
static_assert(ADJOINS(Statement, kind, stack));
static_assert(ADJOINS(Statement, stack, op));
static_assert(ADJOINS(Statement, op, result));
static_assert(ADJOINS(Statement, result, value));
static_assert(ADJOINS(Statement, value, address));
static_assert(ADJOINS(Statement, address, gate));
static_assert(ADJOINS(Statement, gate, position));
static_assert(sizeof(Statements) > 0);
static_assert(same<decltype(Statements::nodes), std::vector<Node>>);
static_assert(same<decltype(Statements::list), std::vector<Statement>>);
static_assert(same<decltype(Statements::uses), std::vector<int>>);
static_assert(offsetof(Statements, nodes) == 0);
static_assert(ADJOINS(Statements, nodes, list));
static_assert(ADJOINS(Statements, list, uses));
static_assert(same<decltype(to_statements(a<const ::palestra::darwin::Genome &>())), ::ResultOf<::palestra::darwin::Statements (const ::palestra::darwin::Genome &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(SysvarRole::command) == 0);
static_assert(static_cast<long>(SysvarRole::sense) == 1);
static_assert(static_cast<long>(SysvarRole::both) == 2);
static_assert(sizeof(Sysvar) > 0);
static_assert(same<decltype(Sysvar::name), std::string_view>);
static_assert(same<decltype(Sysvar::address), int>);
static_assert(same<decltype(Sysvar::role), ::palestra::darwin::SysvarRole>);
static_assert(same<decltype(Sysvar::help), std::string_view>);
static_assert(offsetof(Sysvar, name) == 0);
static_assert(ADJOINS(Sysvar, name, address));
static_assert(ADJOINS(Sysvar, address, role));
static_assert(ADJOINS(Sysvar, role, help));
static_assert(same<decltype(sysvars()), ::ResultOf<std::span<const Sysvar> ()>>);
static_assert(same<decltype(find_sysvar(a<std::string_view>())), ::ResultOf<const ::palestra::darwin::Sysvar *(std::string_view)>>);
static_assert(same<decltype(sysvar_at(a<int>())), ::ResultOf<const ::palestra::darwin::Sysvar *(int)>>);
}
}
namespace palestra {
namespace darwin {
namespace float_maths {
static_assert(same<decltype(log(a<float>())), ::ResultOf<float (float)>>);
static_assert(same<decltype(exp2(a<float>())), ::ResultOf<float (float)>>);
static_assert(same<decltype(cbrt(a<float>())), ::ResultOf<float (float)>>);
static_assert(same<decltype(atan2(a<float>(), a<float>())), ::ResultOf<float (float, float)>>);
}
}
}
namespace palestra {
namespace darwin {
static_assert(sizeof(Warning) > 0);
static_assert(static_cast<long>(Warning::Kind::unknown_word) == 0);
static_assert(static_cast<long>(Warning::Kind::unknown_variable) == 1);
static_assert(static_cast<long>(Warning::Kind::definition) == 2);
static_assert(static_cast<long>(Warning::Kind::store_to_sense) == 3);
static_assert(static_cast<long>(Warning::Kind::store_outside_memory) == 4);
static_assert(static_cast<long>(Warning::Kind::read_outside_memory) == 5);
static_assert(static_cast<long>(Warning::Kind::stack_underflow) == 6);
static_assert(static_cast<long>(Warning::Kind::gene_never_runs) == 7);
static_assert(static_cast<long>(Warning::Kind::never_runs) == 8);
static_assert(same<decltype(Warning::line), int>);
static_assert(same<decltype(Warning::kind), ::palestra::darwin::Warning::Kind>);
static_assert(same<decltype(Warning::word), std::string>);
static_assert(same<decltype(Warning::suggestion), std::string>);
static_assert(same<decltype(Warning::message), std::string>);
static_assert(offsetof(Warning, line) == 0);
static_assert(ADJOINS(Warning, line, kind));
static_assert(ADJOINS(Warning, kind, word));
static_assert(ADJOINS(Warning, word, suggestion));
static_assert(ADJOINS(Warning, suggestion, message));
static_assert(warning_kind_names.size() >= 9);
static_assert(same<decltype(max_warnings), const std::size_t>);
static_assert(same<decltype(lint(a<const ::palestra::darwin::Dna &>())), ::ResultOf<std::vector<Warning> (const ::palestra::darwin::Dna &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(min_entrants), const int>);
static_assert(same<decltype(max_entrants), const int>);
static_assert(same<decltype(max_void_rounds), const int>);
static_assert(same<decltype(checkpoint_cycles), const int>);
static_assert(sizeof(MatchSetup) > 0);
static_assert(same<decltype(MatchSetup::settings), ::palestra::darwin::MatchSettings>);
static_assert(same<decltype(MatchSetup::entrants), std::vector<Dna>>);
static_assert(same<decltype(MatchSetup::seed), ::palestra::Seed>);
static_assert(offsetof(MatchSetup, settings) == 0);
static_assert(ADJOINS(MatchSetup, settings, entrants));
static_assert(ADJOINS(MatchSetup, entrants, seed));
static_assert(same<decltype(check_setup(a<const ::palestra::darwin::MatchSetup &>())), ::ResultOf<void (const ::palestra::darwin::MatchSetup &)>>);
static_assert(sizeof(RoundResult) > 0);
static_assert(same<decltype(RoundResult::winner), std::optional<int>>);
static_assert(same<decltype(RoundResult::cycles), int>);
static_assert(same<decltype(RoundResult::by_cap), bool>);
static_assert(same<decltype(RoundResult::standing), std::vector<SpeciesTotals>>);
static_assert(same<decltype(RoundResult::offences), std::vector<std::optional<Offence>>>);
static_assert(same<decltype(RoundResult::bot_cycles), std::int64_t>);
static_assert(same<decltype(RoundResult::hash), std::uint64_t>);
static_assert(same<decltype(RoundResult::checkpoints), std::vector<std::uint64_t>>);
static_assert(same<decltype(RoundResult::trail), std::vector<std::uint16_t>>);
static_assert(same<decltype(RoundResult::ledger), std::vector<SpeciesLedger>>);
static_assert(offsetof(RoundResult, winner) == 0);
static_assert(ADJOINS(RoundResult, winner, cycles));
static_assert(ADJOINS(RoundResult, cycles, by_cap));
static_assert(ADJOINS(RoundResult, by_cap, standing));
static_assert(ADJOINS(RoundResult, standing, offences));
static_assert(ADJOINS(RoundResult, offences, bot_cycles));
static_assert(ADJOINS(RoundResult, bot_cycles, hash));
static_assert(ADJOINS(RoundResult, hash, checkpoints));
static_assert(ADJOINS(RoundResult, checkpoints, trail));
static_assert(ADJOINS(RoundResult, trail, ledger));
static_assert(ending_names.size() >= 2);
static_assert(same<decltype(outcome_json(a<const ::palestra::darwin::RoundResult &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::RoundResult &)>>);
static_assert(sizeof(Round) > 0);
static_assert(same<decltype(a<Round&>().step()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<const Round&>().over()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Round&>().world()), ::ResultOf<const ::palestra::darwin::World &()>>);
static_assert(same<decltype(a<const Round&>().result()), ::ResultOf<const ::palestra::darwin::RoundResult &()>>);
static_assert(sizeof(MatchResult) > 0);
static_assert(same<decltype(a<MatchResult&>().add(a<::palestra::darwin::RoundResult>(), a<const ::palestra::darwin::MatchSetup &>())), ::ResultOf<void (::palestra::darwin::RoundResult, const ::palestra::darwin::MatchSetup &)>>);
static_assert(same<decltype(a<const MatchResult&>().next_round()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const MatchResult&>().ledger()), ::ResultOf<std::vector<SpeciesLedger> ()>>);
static_assert(same<decltype(MatchResult::over), bool>);
static_assert(same<decltype(MatchResult::winner), std::optional<int>>);
static_assert(same<decltype(MatchResult::wins), std::vector<int>>);
static_assert(same<decltype(MatchResult::rounds), std::vector<RoundResult>>);
static_assert(offsetof(MatchResult, over) == 0);
static_assert(ADJOINS(MatchResult, over, winner));
static_assert(ADJOINS(MatchResult, winner, wins));
static_assert(ADJOINS(MatchResult, wins, rounds));
static_assert(sizeof(Match) > 0);
static_assert(same<decltype(a<Match&>().step()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Match&>().advance(a<std::int64_t>())), ::ResultOf<void (std::int64_t)>>);
static_assert(same<decltype(a<const Match&>().over()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Match&>().setup()), ::ResultOf<const ::palestra::darwin::MatchSetup &()>>);
static_assert(same<decltype(a<const Match&>().round()), ::ResultOf<const ::palestra::darwin::Round &()>>);
static_assert(same<decltype(a<const Match&>().world()), ::ResultOf<const ::palestra::darwin::World &()>>);
static_assert(same<decltype(a<const Match&>().steps()), ::ResultOf<std::int64_t ()>>);
static_assert(same<decltype(a<const Match&>().result()), ::ResultOf<const ::palestra::darwin::MatchResult &()>>);
static_assert(same<decltype(play_round(a<::palestra::darwin::Round>())), ::ResultOf<::palestra::darwin::RoundResult (::palestra::darwin::Round)>>);
static_assert(same<decltype(play_match(a<const ::palestra::darwin::MatchSetup &>(), a<bool>())), ::ResultOf<::palestra::darwin::MatchResult (const ::palestra::darwin::MatchSetup &, bool)>>);
static_assert(same<decltype(play_match(a<const ::palestra::darwin::MatchSetup &>())), ::ResultOf<::palestra::darwin::MatchResult (const ::palestra::darwin::MatchSetup &, bool)>>);
static_assert(same<decltype(result_to_json(a<const ::palestra::darwin::MatchSetup &>(), a<const ::palestra::darwin::MatchResult &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::MatchSetup &, const ::palestra::darwin::MatchResult &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(replay_format), const std::string_view>);
static_assert(same<decltype(max_replay_bytes), const std::size_t>);
static_assert(same<decltype(engine_version), const int>);
static_assert(sizeof(Replay) > 0);
static_assert(same<decltype(Replay::setup), ::palestra::darwin::MatchSetup>);
static_assert(same<decltype(Replay::engine), int>);
static_assert(same<decltype(Replay::result), ::palestra::darwin::MatchResult>);
static_assert(offsetof(Replay, setup) == 0);
static_assert(ADJOINS(Replay, setup, engine));
static_assert(ADJOINS(Replay, engine, result));
static_assert(same<decltype(replay_to_json(a<const ::palestra::darwin::MatchSetup &>(), a<const ::palestra::darwin::MatchResult &>())), ::ResultOf<::palestra::Json (const ::palestra::darwin::MatchSetup &, const ::palestra::darwin::MatchResult &)>>);
static_assert(same<decltype(replay_from_json(a<::palestra::JsonView>())), ::ResultOf<::palestra::darwin::Replay (::palestra::JsonView)>>);
static_assert(sizeof(Divergence) > 0);
static_assert(same<decltype(Divergence::round), int>);
static_assert(same<decltype(Divergence::cycle), int>);
static_assert(same<decltype(Divergence::message), std::string>);
static_assert(offsetof(Divergence, round) == 0);
static_assert(ADJOINS(Divergence, round, cycle));
static_assert(ADJOINS(Divergence, cycle, message));
static_assert(same<decltype(compare_round(a<const ::palestra::darwin::Replay &>(), a<int>(), a<const ::palestra::darwin::RoundResult &>())), ::ResultOf<std::optional<Divergence> (const ::palestra::darwin::Replay &, int, const ::palestra::darwin::RoundResult &)>>);
static_assert(same<decltype(compare_outcome(a<const ::palestra::darwin::Replay &>(), a<const ::palestra::darwin::MatchResult &>())), ::ResultOf<std::optional<Divergence> (const ::palestra::darwin::Replay &, const ::palestra::darwin::MatchResult &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(static_cast<long>(Trial::alone) == 0);
static_assert(static_cast<long>(Trial::alga) == 1);
static_assert(static_cast<long>(Trial::family) == 2);
static_assert(static_cast<long>(Trial::rival) == 3);
static_assert(trial_names.size() >= 4);
static_assert(sizeof(TrialSetup) > 0);
static_assert(same<decltype(TrialSetup::dna), ::palestra::darwin::Dna>);
static_assert(same<decltype(TrialSetup::rival), std::optional<Dna>>);
static_assert(same<decltype(TrialSetup::settings), ::palestra::darwin::MatchSettings>);
static_assert(same<decltype(TrialSetup::seed), ::palestra::Seed>);
static_assert(offsetof(TrialSetup, dna) == 0);
static_assert(ADJOINS(TrialSetup, dna, rival));
static_assert(ADJOINS(TrialSetup, rival, settings));
static_assert(ADJOINS(TrialSetup, settings, seed));
static_assert(same<RunEach, std::function<void (int, const std::function<void (int)> &)>>);
static_assert(same<decltype(run_trial(a<::palestra::darwin::Trial>(), a<const ::palestra::darwin::TrialSetup &>(), a<const ::palestra::darwin::RunEach &>())), ::ResultOf<::palestra::Json (::palestra::darwin::Trial, const ::palestra::darwin::TrialSetup &, const ::palestra::darwin::RunEach &)>>);
static_assert(same<decltype(run_trial(a<::palestra::darwin::Trial>(), a<const ::palestra::darwin::TrialSetup &>())), ::ResultOf<::palestra::Json (::palestra::darwin::Trial, const ::palestra::darwin::TrialSetup &, const ::palestra::darwin::RunEach &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(record_change(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<::palestra::darwin::Cause>(), a<double>())), ::ResultOf<void (::palestra::darwin::World &, const ::palestra::darwin::Bot &, ::palestra::darwin::Cause, double)>>);
static_assert(same<decltype(set_energy(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Cause>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Cause, float)>>);
static_assert(same<decltype(pay(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Cause>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Cause, float)>>);
static_assert(same<decltype(earn(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Cause>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Cause, float)>>);
static_assert(same<decltype(limit_energy(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, float)>>);
static_assert(same<decltype(add_stock(a<float &>(), a<float>())), ::ResultOf<void (float &, float)>>);
static_assert(same<decltype(tie_share(a<const ::palestra::darwin::Bot &>())), ::ResultOf<float (const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(gap_between(a<const ::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<float (const ::palestra::darwin::Bot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(bearing_of(a<const ::palestra::darwin::Bot &>(), a<::palestra::darwin::Vec>())), ::ResultOf<float (const ::palestra::darwin::Bot &, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(field_of(a<const ::palestra::darwin::World &>())), ::ResultOf<::palestra::darwin::Vec (const ::palestra::darwin::World &)>>);
static_assert(same<decltype(create_bot(a<::palestra::darwin::World &>(), a<int>(), a<::palestra::darwin::GenomePtr>())), ::ResultOf<::palestra::darwin::Bot &(::palestra::darwin::World &, int, ::palestra::darwin::GenomePtr)>>);
static_assert(same<decltype(destroy_bot(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Death>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Death)>>);
static_assert(same<decltype(drop_dead_slots(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
static_assert(same<decltype(commit(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<::palestra::darwin::Offence>())), ::ResultOf<void (::palestra::darwin::World &, const ::palestra::darwin::Bot &, ::palestra::darwin::Offence)>>);
static_assert(same<decltype(note_harm(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<int>(), a<float>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, const ::palestra::darwin::Bot &, int, float, float)>>);
static_assert(same<decltype(note_drained(a<::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(set_aim(a<::palestra::darwin::Bot &>(), a<float>())), ::ResultOf<void (::palestra::darwin::Bot &, float)>>);
static_assert(same<decltype(update_radius(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(update_mass(a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(keep_in_field(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<::palestra::darwin::Vec (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(brake_and_thrust(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(apply_static_friction(a<const ::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (const ::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(turn(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(move(a<const ::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (const ::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(overlap(a<const ::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<bool (const ::palestra::darwin::Bot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(collide(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(clear_senses(a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(side_of(a<const ::palestra::darwin::Bot &>(), a<::palestra::darwin::Vec>())), ::ResultOf<int (const ::palestra::darwin::Bot &, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(describe(a<::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(sense(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<int (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(pay_upkeep(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(afflict(a<::palestra::darwin::World &>(), a<::palestra::darwin::Affliction &>(), a<float>(), a<int>(), a<::palestra::darwin::Cell>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Affliction &, float, int, ::palestra::darwin::Cell)>>);
static_assert(same<decltype(suffer_afflictions(a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(make_defences(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(handle_waste(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(tend_chloroplasts(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(convert_body(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(suffer_shock(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(count_kill(a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(shot_speed), const float>);
static_assert(same<decltype(charge_per_cycle), const float>);
static_assert(same<decltype(fire(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(add_shot(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<int>(), a<::palestra::darwin::Vec>())), ::ResultOf<::palestra::darwin::Shot *(::palestra::darwin::World &, const ::palestra::darwin::Bot &, int, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(launch(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<int>(), a<float>(), a<float>())), ::ResultOf<::palestra::darwin::Shot *(::palestra::darwin::World &, ::palestra::darwin::Bot &, int, float, float)>>);
static_assert(same<decltype(launch(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<int>(), a<float>())), ::ResultOf<::palestra::darwin::Shot *(::palestra::darwin::World &, ::palestra::darwin::Bot &, int, float, float)>>);
static_assert(same<decltype(handle_virus(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(infect(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Shot &>(), a<float>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, const ::palestra::darwin::Shot &, float)>>);
static_assert(same<decltype(hit_time(a<const ::palestra::darwin::World &>(), a<const ::palestra::darwin::Shot &>(), a<const ::palestra::darwin::Bot &>())), ::ResultOf<std::optional<float> (const ::palestra::darwin::World &, const ::palestra::darwin::Shot &, const ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(fly_shots(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
static_assert(same<decltype(no_angle), const ::palestra::darwin::Cell>);
static_assert(same<decltype(selected_port(a<const ::palestra::darwin::Memory &>())), ::ResultOf<int (const ::palestra::darwin::Memory &)>>);
static_assert(same<decltype(attempt_tie(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<int>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, int)>>);
static_assert(same<decltype(tie_to(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<::palestra::darwin::Bot &>(), a<int>(), a<bool>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, ::palestra::darwin::Bot &, int, bool)>>);
static_assert(same<decltype(cut_tie(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>(), a<int>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &, int)>>);
static_assert(same<decltype(far_end(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<const ::palestra::darwin::TieEnd &>())), ::ResultOf<::palestra::darwin::TieEnd &(::palestra::darwin::World &, const ::palestra::darwin::Bot &, const ::palestra::darwin::TieEnd &)>>);
static_assert(same<decltype(pull_ties(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(talk_through_ties(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(publish_tie_shape(a<const ::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (const ::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(command_ties(a<::palestra::darwin::World &>(), a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::World &, ::palestra::darwin::Bot &)>>);
static_assert(same<decltype(wants_child(a<::palestra::darwin::Bot &>())), ::ResultOf<bool (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(blocks_birth(a<const ::palestra::darwin::Bot &>(), a<const ::palestra::darwin::Bot &>(), a<::palestra::darwin::Vec>())), ::ResultOf<bool (const ::palestra::darwin::Bot &, const ::palestra::darwin::Bot &, ::palestra::darwin::Vec)>>);
static_assert(same<decltype(give_birth(a<::palestra::darwin::World &>(), a<int>())), ::ResultOf<void (::palestra::darwin::World &, int)>>);
static_assert(same<decltype(receive_inheritance(a<::palestra::darwin::Bot &>())), ::ResultOf<void (::palestra::darwin::Bot &)>>);
static_assert(same<decltype(alga_chloroplasts), const float>);
static_assert(same<decltype(algae_ceiling), const int>);
static_assert(same<decltype(place_band(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
static_assert(same<decltype(restock_algae(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
static_assert(same<decltype(shine(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
}
}
namespace palestra {
namespace darwin {
static_assert(same<decltype(think_compiled(a<::palestra::darwin::World &>())), ::ResultOf<void (::palestra::darwin::World &)>>);
static_assert(same<decltype(look_through_grid(a<::palestra::darwin::World &>(), a<const ::palestra::darwin::Bot &>(), a<int>())), ::ResultOf<::palestra::darwin::View (::palestra::darwin::World &, const ::palestra::darwin::Bot &, int)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Seat) > 0);
static_assert(same<decltype(Seat::entrant), int>);
static_assert(same<decltype(Seat::place), int>);
static_assert(same<decltype(Seat::score), double>);
static_assert(same<decltype(Seat::forfeit), bool>);
static_assert(offsetof(Seat, entrant) == 0);
static_assert(ADJOINS(Seat, entrant, place));
static_assert(ADJOINS(Seat, place, score));
static_assert(ADJOINS(Seat, score, forfeit));
static_assert(static_cast<long>(Stage::round) == 0);
static_assert(static_cast<long>(Stage::challenge) == 1);
static_assert(static_cast<long>(Stage::heat) == 2);
static_assert(static_cast<long>(Stage::group) == 3);
static_assert(static_cast<long>(Stage::knockout) == 4);
static_assert(static_cast<long>(Stage::third_place) == 5);
static_assert(static_cast<long>(Stage::final) == 6);
static_assert(stage_names.size() >= 7);
static_assert(sizeof(Slot) > 0);
static_assert(same<decltype(Slot::number), int>);
static_assert(same<decltype(Slot::stage), ::palestra::league::Stage>);
static_assert(same<decltype(Slot::round), int>);
static_assert(same<decltype(Slot::group), int>);
static_assert(offsetof(Slot, number) == 0);
static_assert(ADJOINS(Slot, number, stage));
static_assert(ADJOINS(Slot, stage, round));
static_assert(ADJOINS(Slot, round, group));
static_assert(sizeof(Match) > 0);
static_assert(static_cast<long>(Match::State::open) == 0);
static_assert(static_cast<long>(Match::State::played) == 1);
static_assert(static_cast<long>(Match::State::walkover) == 2);
static_assert(same<decltype(Match::state), ::palestra::league::Match::State>);
static_assert(same<decltype(Match::voided), int>);
static_assert(same<decltype(Match::line), int>);
static_assert(same<decltype(Match::seats), std::vector<Seat>>);
static_assert(same<decltype(a<const Match&>().is_open()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Match&>().is_played()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Match&>().seat_of(a<int>())), ::ResultOf<const ::palestra::league::Seat *(int)>>);
static_assert(same<decltype(a<const Match&>().player_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Match&>().is_drawn()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Match&>().points(a<const ::palestra::league::Seat &>())), ::ResultOf<double (const ::palestra::league::Seat &)>>);
static_assert(same<decltype(a<const Match&>().finishing_order()), ::ResultOf<std::vector<int> ()>>);
static_assert(same<decltype(a<const Match&>().winner()), ::ResultOf<int ()>>);
static_assert(std::is_base_of_v<::palestra::league::Slot, Match>);
static_assert(same<decltype(place_by_score(a<std::vector<Seat> &>())), ::ResultOf<void (std::vector<Seat> &)>>);
static_assert(same<decltype(same_entrants(a<const std::vector<Seat> &>(), a<const std::vector<Seat> &>())), ::ResultOf<bool (const std::vector<Seat> &, const std::vector<Seat> &)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Draw) > 0);
static_assert(same<decltype(a<const Draw&>().entrant_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Draw&>().is_withdrawn(a<int>())), ::ResultOf<bool (int)>>);
static_assert(same<decltype(a<const Draw&>().field()), ::ResultOf<std::vector<int> ()>>);
static_assert(same<decltype(a<const Draw&>().find(a<int>())), ::ResultOf<const ::palestra::league::Match *(int)>>);
static_assert(same<decltype(a<const Draw&>().matches(a<int>(), a<int>())), ::ResultOf<std::vector<const Match *> (int, int)>>);
static_assert(same<decltype(a<const Draw&>().matches()), ::ResultOf<std::vector<const Match *> (int, int)>>);
static_assert(same<decltype(a<const Draw&>().played()), ::ResultOf<std::vector<const Match *> ()>>);
static_assert(same<decltype(a<const Draw&>().open()), ::ResultOf<const std::set<int> &()>>);
static_assert(same<decltype(a<const Draw&>().played_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Draw&>().set_aside_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Draw&>().next_number()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<Draw&>().add(a<const ::palestra::league::Slot &>(), a<const std::vector<int> &>())), ::ResultOf<const ::palestra::league::Match &(const ::palestra::league::Slot &, const std::vector<int> &)>>);
static_assert(same<decltype(a<Draw&>().take_back(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Draw&>().enter()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Draw&>().withdraw(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Draw&>().record(a<int>(), a<std::vector<Seat>>(), a<int>())), ::ResultOf<void (int, std::vector<Seat>, int)>>);
static_assert(same<decltype(a<Draw&>().make_void(a<int>())), ::ResultOf<void (int)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Entrant) > 0);
static_assert(same<decltype(Entrant::name), std::string>);
static_assert(same<decltype(Entrant::url), std::string>);
static_assert(same<decltype(Entrant::stateless), bool>);
static_assert(same<decltype(Entrant::dna), std::string>);
static_assert(same<decltype(Entrant::file), std::string>);
static_assert(same<decltype(Entrant::description), std::string>);
static_assert(same<decltype(Entrant::color), std::string>);
static_assert(offsetof(Entrant, name) == 0);
static_assert(ADJOINS(Entrant, name, url));
static_assert(ADJOINS(Entrant, url, stateless));
static_assert(ADJOINS(Entrant, stateless, dna));
static_assert(ADJOINS(Entrant, dna, file));
static_assert(ADJOINS(Entrant, file, description));
static_assert(ADJOINS(Entrant, description, color));
static_assert(same<decltype(dna_hash(a<std::string_view>())), ::ResultOf<std::string (std::string_view)>>);
static_assert(same<decltype(to_json(a<const ::palestra::league::Entrant &>())), ::ResultOf<::palestra::Json (const ::palestra::league::Entrant &)>>);
static_assert(same<decltype(read_entrant(a<::palestra::JsonView>())), ::ResultOf<::palestra::league::Entrant (::palestra::JsonView)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(max_entrants), const int>);
static_assert(same<decltype(max_matches), const int>);
static_assert(same<decltype(max_rounds), const int>);
static_assert(same<decltype(max_meetings), const int>);
static_assert(same<decltype(max_seats), const int>);
static_assert(same<decltype(min_group_size), const int>);
static_assert(same<decltype(max_group_size), const int>);
static_assert(same<decltype(max_name_characters), const int>);
static_assert(static_cast<long>(Format::single) == 0);
static_assert(static_cast<long>(Format::round_robin) == 1);
static_assert(static_cast<long>(Format::swiss) == 2);
static_assert(static_cast<long>(Format::ladder) == 3);
static_assert(static_cast<long>(Format::hill) == 4);
static_assert(static_cast<long>(Format::cup) == 5);
static_assert(format_names.size() >= 6);
static_assert(same<decltype(name_of(a<::palestra::league::Format>())), ::ResultOf<std::string_view (::palestra::league::Format)>>);
static_assert(same<decltype(is_open_ended(a<::palestra::league::Format>())), ::ResultOf<bool (::palestra::league::Format)>>);
static_assert(sizeof(Settings) > 0);
static_assert(same<decltype(Settings::title), std::string>);
static_assert(same<decltype(Settings::seed), ::palestra::Seed>);
static_assert(same<decltype(Settings::format), ::palestra::league::Format>);
static_assert(same<decltype(Settings::meetings), int>);
static_assert(same<decltype(Settings::rounds), int>);
static_assert(same<decltype(Settings::seats), int>);
static_assert(same<decltype(Settings::group_size), int>);
static_assert(same<decltype(Settings::game), std::string>);
static_assert(same<decltype(Settings::rules), ::palestra::Json>);
static_assert(offsetof(Settings, title) == 0);
static_assert(ADJOINS(Settings, title, seed));
static_assert(ADJOINS(Settings, seed, format));
static_assert(ADJOINS(Settings, format, meetings));
static_assert(ADJOINS(Settings, meetings, rounds));
static_assert(ADJOINS(Settings, rounds, seats));
static_assert(ADJOINS(Settings, seats, group_size));
static_assert(ADJOINS(Settings, group_size, game));
static_assert(ADJOINS(Settings, game, rules));
static_assert(same<decltype(default_swiss_rounds(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(to_json(a<const ::palestra::league::Settings &>())), ::ResultOf<::palestra::Json (const ::palestra::league::Settings &)>>);
static_assert(same<decltype(read_settings(a<::palestra::JsonView>())), ::ResultOf<::palestra::league::Settings (::palestra::JsonView)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Tally) > 0);
static_assert(same<decltype(Tally::played), int>);
static_assert(same<decltype(Tally::won), int>);
static_assert(same<decltype(Tally::drawn), int>);
static_assert(same<decltype(Tally::lost), int>);
static_assert(same<decltype(Tally::byes), int>);
static_assert(same<decltype(Tally::points), double>);
static_assert(same<decltype(Tally::scored), double>);
static_assert(same<decltype(Tally::conceded), double>);
static_assert(same<decltype(Tally::buchholz), double>);
static_assert(same<decltype(a<const Tally&>().difference()), ::ResultOf<double ()>>);
static_assert(offsetof(Tally, played) == 0);
static_assert(ADJOINS(Tally, played, won));
static_assert(ADJOINS(Tally, won, drawn));
static_assert(ADJOINS(Tally, drawn, lost));
static_assert(ADJOINS(Tally, lost, byes));
static_assert(ADJOINS(Tally, byes, points));
static_assert(ADJOINS(Tally, points, scored));
static_assert(ADJOINS(Tally, scored, conceded));
static_assert(ADJOINS(Tally, conceded, buchholz));
static_assert(same<decltype(tally_up(a<const std::vector<const Match *> &>(), a<int>())), ::ResultOf<std::vector<Tally> (const std::vector<const Match *> &, int)>>);
static_assert(same<decltype(rank_all_play_all(a<std::vector<int>>(), a<const std::vector<const Match *> &>(), a<const std::vector<Tally> &>())), ::ResultOf<std::vector<int> (std::vector<int>, const std::vector<const Match *> &, const std::vector<Tally> &)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Ranking) > 0);
static_assert(same<decltype(Ranking::order), std::vector<int>>);
static_assert(same<decltype(Ranking::tallies), std::vector<Tally>>);
static_assert(offsetof(Ranking, order) == 0);
static_assert(ADJOINS(Ranking, order, tallies));
static_assert(sizeof(Schedule) > 0);
static_assert(same<decltype(a<Schedule&>().extend(a<::palestra::league::Draw &>())), ::ResultOf<void (::palestra::league::Draw &)>>);
static_assert(same<decltype(a<Schedule&>().reconsider(a<::palestra::league::Draw &>())), ::ResultOf<void (::palestra::league::Draw &)>>);
static_assert(same<decltype(a<const Schedule&>().undrawn(a<const ::palestra::league::Draw &>())), ::ResultOf<int (const ::palestra::league::Draw &)>>);
static_assert(same<decltype(a<const Schedule&>().rank(a<const ::palestra::league::Draw &>())), ::ResultOf<::palestra::league::Ranking (const ::palestra::league::Draw &)>>);
static_assert(same<decltype(make_single(a<int>())), ::ResultOf<std::unique_ptr<Schedule> (int)>>);
static_assert(same<decltype(make_round_robin(a<int>())), ::ResultOf<std::unique_ptr<Schedule> (int)>>);
static_assert(same<decltype(make_swiss(a<int>())), ::ResultOf<std::unique_ptr<Schedule> (int)>>);
static_assert(same<decltype(make_ladder()), ::ResultOf<std::unique_ptr<Schedule> ()>>);
static_assert(same<decltype(make_hill()), ::ResultOf<std::unique_ptr<Schedule> ()>>);
static_assert(same<decltype(make_cup(a<int>(), a<int>())), ::ResultOf<std::unique_ptr<Schedule> (int, int)>>);
static_assert(same<decltype(deal_groups(a<const std::vector<int> &>(), a<int>())), ::ResultOf<std::vector<std::vector<int>> (const std::vector<int> &, int)>>);
static_assert(same<decltype(qualifiers_a_group(a<std::size_t>())), ::ResultOf<std::size_t (std::size_t)>>);
static_assert(same<decltype(circle_rounds(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(circle_pairs(a<const std::vector<int> &>(), a<int>())), ::ResultOf<std::vector<std::vector<int>> (const std::vector<int> &, int)>>);
static_assert(same<decltype(rank_cup_group(a<const std::vector<int> &>(), a<const std::vector<const Match *> &>(), a<const std::vector<Tally> &>())), ::ResultOf<std::vector<int> (const std::vector<int> &, const std::vector<const Match *> &, const std::vector<Tally> &)>>);
static_assert(same<decltype(tally_without_walkovers(a<const ::palestra::league::Draw &>())), ::ResultOf<std::vector<Tally> (const ::palestra::league::Draw &)>>);
static_assert(same<decltype(move_withdrawn_last(a<std::vector<int> &>(), a<const ::palestra::league::Draw &>())), ::ResultOf<void (std::vector<int> &, const ::palestra::league::Draw &)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Result) > 0);
static_assert(same<decltype(Result::number), int>);
static_assert(same<decltype(Result::voided), int>);
static_assert(same<decltype(Result::seats), std::vector<Seat>>);
static_assert(offsetof(Result, number) == 0);
static_assert(ADJOINS(Result, number, voided));
static_assert(ADJOINS(Result, voided, seats));
static_assert(sizeof(Act) > 0);
static_assert(static_cast<long>(Act::Kind::enter) == 0);
static_assert(static_cast<long>(Act::Kind::retire) == 1);
static_assert(static_cast<long>(Act::Kind::change_url) == 2);
static_assert(static_cast<long>(Act::Kind::make_void) == 3);
static_assert(same<decltype(Act::kind), ::palestra::league::Act::Kind>);
static_assert(same<decltype(Act::subject), int>);
static_assert(same<decltype(Act::text), std::string>);
static_assert(same<decltype(Act::line), int>);
static_assert(offsetof(Act, kind) == 0);
static_assert(ADJOINS(Act, kind, subject));
static_assert(ADJOINS(Act, subject, text));
static_assert(ADJOINS(Act, text, line));
static_assert(sizeof(League) > 0);
static_assert(same<decltype(a<const League&>().settings()), ::ResultOf<const ::palestra::league::Settings &()>>);
static_assert(same<decltype(a<const League&>().entrants()), ::ResultOf<const std::vector<Entrant> &()>>);
static_assert(same<decltype(a<const League&>().draw()), ::ResultOf<const ::palestra::league::Draw &()>>);
static_assert(same<decltype(a<const League&>().acts()), ::ResultOf<const std::vector<Act> &()>>);
static_assert(same<decltype(a<const League&>().founded()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const League&>().finished()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const League&>().expected_matches()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const League&>().rank()), ::ResultOf<::palestra::league::Ranking ()>>);
static_assert(same<decltype(a<const League&>().match_seed(a<int>())), ::ResultOf<::palestra::Seed (int)>>);
static_assert(same<decltype(a<const League&>().entrant_named(a<std::string_view>())), ::ResultOf<int (std::string_view)>>);
static_assert(same<decltype(a<const League&>().played_match(a<int>())), ::ResultOf<const ::palestra::league::Match &(int)>>);
static_assert(same<decltype(a<const League&>().awaits(a<const ::palestra::league::Result &>())), ::ResultOf<bool (const ::palestra::league::Result &)>>);
static_assert(same<decltype(a<const League&>().check_entry(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<const League&>().check_present(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<League&>().enter(a<::palestra::league::Entrant>(), a<int>())), ::ResultOf<void (::palestra::league::Entrant, int)>>);
static_assert(same<decltype(a<League&>().retire(a<int>(), a<std::string>(), a<int>())), ::ResultOf<void (int, std::string, int)>>);
static_assert(same<decltype(a<League&>().change_url(a<int>(), a<std::string>(), a<int>())), ::ResultOf<void (int, std::string, int)>>);
static_assert(same<decltype(a<League&>().record(a<::palestra::league::Result>(), a<int>())), ::ResultOf<void (::palestra::league::Result, int)>>);
static_assert(same<decltype(a<League&>().make_void(a<int>(), a<std::string>(), a<int>())), ::ResultOf<void (int, std::string, int)>>);
}
}
namespace palestra {
namespace league {
static_assert(static_cast<long>(OnDown::wait) == 0);
static_assert(static_cast<long>(OnDown::drop) == 1);
static_assert(static_cast<long>(OnDown::forfeit) == 2);
static_assert(on_down_names.size() >= 3);
static_assert(sizeof(Dispatcher) > 0);
static_assert(sizeof(Dispatcher::Job) > 0);
static_assert(static_cast<long>(Dispatcher::Job::Kind::probe) == 0);
static_assert(static_cast<long>(Dispatcher::Job::Kind::play) == 1);
static_assert(static_cast<long>(Dispatcher::Job::Kind::drop) == 2);
static_assert(same<decltype(Dispatcher::Job::kind), ::palestra::league::Dispatcher::Job::Kind>);
static_assert(same<decltype(Dispatcher::Job::entrant), int>);
static_assert(same<decltype(Dispatcher::Job::match), ::palestra::league::Result>);
static_assert(same<decltype(Dispatcher::Job::servers), std::vector<std::string>>);
static_assert(offsetof(Dispatcher::Job, kind) == 0);
static_assert(ADJOINS(Dispatcher::Job, kind, entrant));
static_assert(ADJOINS(Dispatcher::Job, entrant, match));
static_assert(ADJOINS(Dispatcher::Job, match, servers));
static_assert(same<Dispatcher::ServerOf, std::function<std::string (const Entrant &)>>);
static_assert(same<decltype(a<Dispatcher&>().restrict_to(a<std::set<int>>())), ::ResultOf<void (std::set<int>)>>);
static_assert(same<decltype(a<Dispatcher&>().set_policy(a<::palestra::league::OnDown>())), ::ResultOf<void (::palestra::league::OnDown)>>);
static_assert(same<decltype(a<Dispatcher&>().set_policy(a<int>(), a<::palestra::league::OnDown>())), ::ResultOf<void (int, ::palestra::league::OnDown)>>);
static_assert(same<decltype(a<const Dispatcher&>().policy(a<int>())), ::ResultOf<::palestra::league::OnDown (int)>>);
static_assert(same<decltype(a<Dispatcher&>().next()), ::ResultOf<std::optional<Dispatcher::Job> ()>>);
static_assert(same<decltype(a<Dispatcher&>().next_chore()), ::ResultOf<std::optional<Dispatcher::Job> ()>>);
static_assert(same<decltype(a<Dispatcher&>().probed(a<const ::palestra::league::Dispatcher::Job &>(), a<std::string>())), ::ResultOf<void (const ::palestra::league::Dispatcher::Job &, std::string)>>);
static_assert(same<decltype(a<Dispatcher&>().finished(a<const ::palestra::league::Dispatcher::Job &>())), ::ResultOf<void (const ::palestra::league::Dispatcher::Job &)>>);
static_assert(same<decltype(a<Dispatcher&>().went_down(a<int>(), a<std::string>())), ::ResultOf<void (int, std::string)>>);
static_assert(same<decltype(a<Dispatcher&>().retry()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<const Dispatcher&>().idle()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Dispatcher&>().done()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<Dispatcher&>().down()), ::ResultOf<std::vector<int> ()>>);
static_assert(same<decltype(a<const Dispatcher&>().problem(a<int>())), ::ResultOf<const std::string &(int)>>);
static_assert(same<decltype(a<Dispatcher&>().cut_off()), ::ResultOf<bool ()>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(static_cast<long>(Direction::up) == 0);
static_assert(static_cast<long>(Direction::right) == 1);
static_assert(static_cast<long>(Direction::down) == 2);
static_assert(static_cast<long>(Direction::left) == 3);
static_assert(same<decltype(directions), const std::array<Direction, 4>>);
static_assert(direction_names.size() >= 4);
static_assert(same<decltype(name_of(a<::palestra::nibbles::Direction>())), ::ResultOf<std::string_view (::palestra::nibbles::Direction)>>);
static_assert(same<decltype(opposite(a<::palestra::nibbles::Direction>())), ::ResultOf<::palestra::nibbles::Direction (::palestra::nibbles::Direction)>>);
static_assert(sizeof(Cell) > 0);
static_assert(same<decltype(Cell::x), int>);
static_assert(same<decltype(Cell::y), int>);
static_assert(same<decltype(a<const Cell&>().operator==(a<const ::palestra::nibbles::Cell &>())), ::ResultOf<bool (const ::palestra::nibbles::Cell &)>>);
static_assert(offsetof(Cell, x) == 0);
static_assert(ADJOINS(Cell, x, y));
static_assert(same<decltype(neighbour(a<::palestra::nibbles::Cell>(), a<::palestra::nibbles::Direction>())), ::ResultOf<::palestra::nibbles::Cell (::palestra::nibbles::Cell, ::palestra::nibbles::Direction)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(max_snake_id), const int>);
static_assert(sizeof(Snake) > 0);
static_assert(same<decltype(Snake::id), int>);
static_assert(same<decltype(Snake::head), ::palestra::nibbles::Cell>);
static_assert(same<decltype(Snake::tail), ::palestra::nibbles::Cell>);
static_assert(same<decltype(Snake::direction), ::palestra::nibbles::Direction>);
static_assert(same<decltype(Snake::length), int>);
static_assert(same<decltype(Snake::alive), bool>);
static_assert(offsetof(Snake, id) == 0);
static_assert(ADJOINS(Snake, id, head));
static_assert(ADJOINS(Snake, head, tail));
static_assert(ADJOINS(Snake, tail, direction));
static_assert(ADJOINS(Snake, direction, length));
static_assert(ADJOINS(Snake, length, alive));
static_assert(sizeof(Board) > 0);
static_assert(same<decltype(a<const Board&>().width()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().height()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().turn()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().snakes()), ::ResultOf<const std::vector<Snake> &()>>);
static_assert(same<decltype(a<const Board&>().snake(a<int>())), ::ResultOf<const ::palestra::nibbles::Snake &(int)>>);
static_assert(same<decltype(a<const Board&>().snake_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().alive_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().seat_of(a<int>())), ::ResultOf<std::optional<int> (int)>>);
static_assert(same<decltype(a<const Board&>().contains(a<::palestra::nibbles::Cell>())), ::ResultOf<bool (::palestra::nibbles::Cell)>>);
static_assert(same<decltype(a<const Board&>().index_of(a<::palestra::nibbles::Cell>())), ::ResultOf<int (::palestra::nibbles::Cell)>>);
static_assert(same<decltype(a<const Board&>().area()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Board&>().id_at(a<::palestra::nibbles::Cell>())), ::ResultOf<int (::palestra::nibbles::Cell)>>);
static_assert(same<decltype(a<const Board&>().ids()), ::ResultOf<const std::vector<std::uint8_t> &()>>);
static_assert(same<decltype(a<const Board&>().is_free(a<::palestra::nibbles::Cell>())), ::ResultOf<bool (::palestra::nibbles::Cell)>>);
static_assert(same<decltype(a<const Board&>().exit_of(a<::palestra::nibbles::Cell>())), ::ResultOf<::palestra::nibbles::Direction (::palestra::nibbles::Cell)>>);
static_assert(same<decltype(a<const Board&>().body(a<int>())), ::ResultOf<std::vector<Cell> (int)>>);
static_assert(same<decltype(a<const Board&>().is_safe(a<int>(), a<::palestra::nibbles::Direction>())), ::ResultOf<bool (int, ::palestra::nibbles::Direction)>>);
static_assert(same<decltype(a<Board&>().add_snake(a<int>(), a<::palestra::nibbles::Cell>(), a<::palestra::nibbles::Direction>())), ::ResultOf<void (int, ::palestra::nibbles::Cell, ::palestra::nibbles::Direction)>>);
static_assert(same<decltype(a<Board&>().lay_snake(a<::palestra::nibbles::Cell>(), a<std::string_view>())), ::ResultOf<void (::palestra::nibbles::Cell, std::string_view)>>);
static_assert(same<decltype(a<Board&>().face(a<int>(), a<::palestra::nibbles::Direction>())), ::ResultOf<void (int, ::palestra::nibbles::Direction)>>);
static_assert(same<decltype(a<Board&>().extend(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Board&>().drop_tail(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Board&>().remove(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Board&>().next_turn()), ::ResultOf<void ()>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(min_snakes), const int>);
static_assert(same<decltype(max_snakes), const int>);
static_assert(same<decltype(min_side), const int>);
static_assert(same<decltype(max_side), const int>);
static_assert(same<decltype(growth_step), const int>);
static_assert(same<decltype(default_timeout_ms), const int>);
static_assert(same<decltype(max_timeout_ms), const int>);
static_assert(static_cast<long>(Preset::classic) == 0);
static_assert(static_cast<long>(Preset::lagash) == 1);
static_assert(static_cast<long>(Preset::tron) == 2);
static_assert(preset_names.size() >= 3);
static_assert(static_cast<long>(Ending::first_crash) == 0);
static_assert(static_cast<long>(Ending::last_standing) == 1);
static_assert(ending_names.size() >= 2);
static_assert(static_cast<long>(FaultPolicy::lose) == 0);
static_assert(static_cast<long>(FaultPolicy::straight) == 1);
static_assert(fault_policy_names.size() >= 2);
static_assert(static_cast<long>(Cause::wall) == 0);
static_assert(static_cast<long>(Cause::self) == 1);
static_assert(static_cast<long>(Cause::snake) == 2);
static_assert(static_cast<long>(Cause::head_on) == 3);
static_assert(static_cast<long>(Cause::timeout) == 4);
static_assert(static_cast<long>(Cause::unreachable) == 5);
static_assert(static_cast<long>(Cause::bad_answer) == 6);
static_assert(cause_names.size() >= 7);
static_assert(same<decltype(name_of(a<::palestra::nibbles::Preset>())), ::ResultOf<std::string_view (::palestra::nibbles::Preset)>>);
static_assert(same<decltype(name_of(a<::palestra::nibbles::Ending>())), ::ResultOf<std::string_view (::palestra::nibbles::Ending)>>);
static_assert(same<decltype(name_of(a<::palestra::nibbles::FaultPolicy>())), ::ResultOf<std::string_view (::palestra::nibbles::FaultPolicy)>>);
static_assert(same<decltype(name_of(a<::palestra::nibbles::Cause>())), ::ResultOf<std::string_view (::palestra::nibbles::Cause)>>);
static_assert(same<decltype(is_fault(a<::palestra::nibbles::Cause>())), ::ResultOf<bool (::palestra::nibbles::Cause)>>);
static_assert(same<decltype(is_silence(a<::palestra::nibbles::Cause>())), ::ResultOf<bool (::palestra::nibbles::Cause)>>);
static_assert(same<decltype(grows_on(a<::palestra::nibbles::Preset>(), a<int>())), ::ResultOf<bool (::palestra::nibbles::Preset, int)>>);
static_assert(sizeof(Rules) > 0);
static_assert(same<decltype(Rules::preset), ::palestra::nibbles::Preset>);
static_assert(same<decltype(Rules::width), int>);
static_assert(same<decltype(Rules::height), int>);
static_assert(same<decltype(Rules::ending), ::palestra::nibbles::Ending>);
static_assert(same<decltype(Rules::on_fault), ::palestra::nibbles::FaultPolicy>);
static_assert(same<decltype(a<const Rules&>().operator==(a<const ::palestra::nibbles::Rules &>())), ::ResultOf<bool (const ::palestra::nibbles::Rules &)>>);
static_assert(offsetof(Rules, preset) == 0);
static_assert(ADJOINS(Rules, preset, width));
static_assert(ADJOINS(Rules, width, height));
static_assert(ADJOINS(Rules, height, ending));
static_assert(ADJOINS(Rules, ending, on_fault));
static_assert(same<decltype(seats_on(a<const ::palestra::nibbles::Rules &>())), ::ResultOf<int (const ::palestra::nibbles::Rules &)>>);
static_assert(same<decltype(check_playable(a<const ::palestra::nibbles::Rules &>(), a<int>())), ::ResultOf<void (const ::palestra::nibbles::Rules &, int)>>);
static_assert(same<decltype(to_json(a<const ::palestra::nibbles::Rules &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Rules &)>>);
static_assert(same<decltype(read_rules(a<::palestra::JsonView>())), ::ResultOf<::palestra::nibbles::Rules (::palestra::JsonView)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(max_url_bytes), const std::size_t>);
static_assert(sizeof(Url) > 0);
static_assert(same<decltype(Url::secure), bool>);
static_assert(same<decltype(Url::host), std::string>);
static_assert(same<decltype(Url::port), int>);
static_assert(same<decltype(Url::target), std::string>);
static_assert(same<decltype(a<const Url&>().authority()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<const Url&>().text()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<const Url&>().is_loopback()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Url&>().is_barred_by_browsers()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Url&>().is_barred_from_https()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Url&>().identity()), ::ResultOf<std::string ()>>);
static_assert(offsetof(Url, secure) == 0);
static_assert(ADJOINS(Url, secure, host));
static_assert(ADJOINS(Url, host, port));
static_assert(ADJOINS(Url, port, target));
static_assert(same<decltype(parse_url(a<std::string_view>())), ::ResultOf<::palestra::nibbles::Url (std::string_view)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(max_answer_bytes), const std::size_t>);
static_assert(same<decltype(max_request_bytes), const std::size_t>);
static_assert(sizeof(Answer) > 0);
static_assert(same<decltype(Answer::direction), std::optional<Direction>>);
static_assert(same<decltype(Answer::fault), std::optional<Cause>>);
static_assert(same<decltype(Answer::detail), std::string>);
static_assert(same<decltype(Answer::latency_ms), float>);
static_assert(same<decltype(a<const Answer&>().problem()), ::ResultOf<std::string ()>>);
static_assert(offsetof(Answer, direction) == 0);
static_assert(ADJOINS(Answer, direction, fault));
static_assert(ADJOINS(Answer, fault, detail));
static_assert(ADJOINS(Answer, detail, latency_ms));
static_assert(sizeof(Reply) > 0);
static_assert(static_cast<long>(Reply::Outcome::answered) == 0);
static_assert(static_cast<long>(Reply::Outcome::timed_out) == 1);
static_assert(static_cast<long>(Reply::Outcome::unreachable) == 2);
static_assert(static_cast<long>(Reply::Outcome::too_large) == 3);
static_assert(static_cast<long>(Reply::Outcome::not_http) == 4);
static_assert(same<decltype(Reply::outcome), ::palestra::nibbles::Reply::Outcome>);
static_assert(same<decltype(Reply::status), int>);
static_assert(same<decltype(Reply::text), std::string>);
static_assert(same<decltype(Reply::latency_ms), float>);
static_assert(offsetof(Reply, outcome) == 0);
static_assert(ADJOINS(Reply, outcome, status));
static_assert(ADJOINS(Reply, status, text));
static_assert(ADJOINS(Reply, text, latency_ms));
static_assert(same<decltype(judge_reply(a<const ::palestra::nibbles::Reply &>())), ::ResultOf<::palestra::nibbles::Answer (const ::palestra::nibbles::Reply &)>>);
static_assert(sizeof(Requests) > 0);
static_assert(same<decltype(a<const Requests&>().body(a<int>())), ::ResultOf<std::string (int)>>);
static_assert(same<decltype(probe_request()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(probe_timeout_ms(a<int>())), ::ResultOf<int (int)>>);
static_assert(same<decltype(probe_problem(a<const ::palestra::nibbles::Reply &>())), ::ResultOf<std::string (const ::palestra::nibbles::Reply &)>>);
static_assert(same<decltype(curl_command(a<const ::palestra::nibbles::Url &>(), a<std::string_view>())), ::ResultOf<std::string (const ::palestra::nibbles::Url &, std::string_view)>>);
static_assert(sizeof(Question) > 0);
static_assert(same<decltype(Question::board), ::palestra::nibbles::Board>);
static_assert(same<decltype(Question::seat), int>);
static_assert(offsetof(Question, board) == 0);
static_assert(ADJOINS(Question, board, seat));
static_assert(same<decltype(read_request(a<std::string_view>())), ::ResultOf<::palestra::nibbles::Question (std::string_view)>>);
static_assert(same<decltype(answer_body(a<::palestra::nibbles::Direction>())), ::ResultOf<std::string (::palestra::nibbles::Direction)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(static_cast<long>(Game::nibbles) == 0);
static_assert(static_cast<long>(Game::darwin) == 1);
static_assert(game_names.size() >= 2);
static_assert(same<decltype(game_of(a<const league::Settings &>())), ::ResultOf<::palestra::fixtures::Game (const league::Settings &)>>);
static_assert(same<Job, league::Dispatcher::Job>);
static_assert(sizeof(Ticket) > 0);
static_assert(same<decltype(Ticket::game), ::palestra::fixtures::Game>);
static_assert(same<decltype(Ticket::rules), ::palestra::Json>);
static_assert(same<decltype(Ticket::kind), Job::Kind>);
static_assert(same<decltype(Ticket::match), league::Result>);
static_assert(same<decltype(Ticket::seed), ::palestra::Seed>);
static_assert(same<decltype(Ticket::players), std::vector<league::Entrant>>);
static_assert(offsetof(Ticket, game) == 0);
static_assert(ADJOINS(Ticket, game, rules));
static_assert(ADJOINS(Ticket, rules, kind));
static_assert(ADJOINS(Ticket, kind, match));
static_assert(ADJOINS(Ticket, match, seed));
static_assert(ADJOINS(Ticket, seed, players));
static_assert(sizeof(Outcome) > 0);
static_assert(same<decltype(Outcome::line), std::string>);
static_assert(same<decltype(Outcome::down), int>);
static_assert(same<decltype(Outcome::problem), std::string>);
static_assert(offsetof(Outcome, line) == 0);
static_assert(ADJOINS(Outcome, line, down));
static_assert(ADJOINS(Outcome, down, problem));
static_assert(sizeof(Call) > 0);
static_assert(same<decltype(Call::url), const nibbles::Url *>);
static_assert(same<decltype(Call::lane), int>);
static_assert(same<decltype(Call::body), std::string>);
static_assert(offsetof(Call, url) == 0);
static_assert(ADJOINS(Call, url, lane));
static_assert(ADJOINS(Call, lane, body));
static_assert(sizeof(Task) > 0);
static_assert(same<decltype(a<Task&>().step()), ::ResultOf<std::vector<Call> ()>>);
static_assert(same<decltype(a<Task&>().answer(a<std::span<const nibbles::Reply>>())), ::ResultOf<void (std::span<const nibbles::Reply>)>>);
static_assert(same<decltype(a<const Task&>().timeout_ms()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Task&>().over()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Task&>().outcome()), ::ResultOf<const ::palestra::fixtures::Outcome &()>>);
static_assert(same<decltype(make_dispatcher(a<const league::League &>())), ::ResultOf<league::Dispatcher (const league::League &)>>);
static_assert(same<decltype(ticket_for(a<const league::League &>(), a<const ::palestra::fixtures::Job &>())), ::ResultOf<::palestra::fixtures::Ticket (const league::League &, const ::palestra::fixtures::Job &)>>);
static_assert(same<decltype(make_task(a<::palestra::fixtures::Ticket>())), ::ResultOf<std::unique_ptr<Task> (::palestra::fixtures::Ticket)>>);
static_assert(same<decltype(lines_for(a<const league::League &>(), a<const league::Dispatcher &>(), a<const ::palestra::fixtures::Job &>(), a<const ::palestra::fixtures::Outcome &>())), ::ResultOf<std::string (const league::League &, const league::Dispatcher &, const ::palestra::fixtures::Job &, const ::palestra::fixtures::Outcome &)>>);
static_assert(same<decltype(report(a<league::Dispatcher &>(), a<const ::palestra::fixtures::Job &>(), a<const ::palestra::fixtures::Outcome &>())), ::ResultOf<void (league::Dispatcher &, const ::palestra::fixtures::Job &, const ::palestra::fixtures::Outcome &)>>);
static_assert(same<decltype(to_json(a<const ::palestra::fixtures::Ticket &>())), ::ResultOf<::palestra::Json (const ::palestra::fixtures::Ticket &)>>);
static_assert(same<decltype(read_ticket(a<::palestra::JsonView>())), ::ResultOf<::palestra::fixtures::Ticket (::palestra::JsonView)>>);
static_assert(same<decltype(players_of(a<const league::League &>(), a<const std::vector<league::Seat> &>())), ::ResultOf<std::vector<league::Entrant> (const league::League &, const std::vector<league::Seat> &)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(same<decltype(make_darwin_match(a<::palestra::fixtures::Ticket>())), ::ResultOf<std::unique_ptr<Task> (::palestra::fixtures::Ticket)>>);
static_assert(same<decltype(darwin_setup(a<::palestra::JsonView>(), a<const std::vector<league::Entrant> &>(), a<::palestra::Seed>())), ::ResultOf<darwin::MatchSetup (::palestra::JsonView, const std::vector<league::Entrant> &, ::palestra::Seed)>>);
static_assert(same<decltype(round_agrees(a<::palestra::JsonView>(), a<int>(), a<const darwin::RoundResult &>())), ::ResultOf<bool (::palestra::JsonView, int, const darwin::RoundResult &)>>);
static_assert(same<decltype(first_departure(a<::palestra::JsonView>(), a<const darwin::MatchResult &>())), ::ResultOf<std::optional<int> (::palestra::JsonView, const darwin::MatchResult &)>>);
static_assert(same<decltype(other_engine(a<const league::League &>(), a<const std::function<Json (const league::Match &)> &>())), ::ResultOf<std::optional<int> (const league::League &, const std::function<Json (const league::Match &)> &)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(same<decltype(is_dna_file_name(a<std::string_view>())), ::ResultOf<bool (std::string_view)>>);
static_assert(same<decltype(dna_name(a<std::string_view>())), ::ResultOf<std::string (std::string_view)>>);
static_assert(same<decltype(dna_entrant(a<std::string_view>(), a<std::string_view>(), a<const std::vector<league::Entrant> &>())), ::ResultOf<league::Entrant (std::string_view, std::string_view, const std::vector<league::Entrant> &)>>);
static_assert(same<decltype(present_entrants(a<const league::League &>())), ::ResultOf<std::vector<league::Entrant> (const league::League &)>>);
static_assert(same<decltype(new_url_line(a<const league::League &>(), a<int>(), a<std::string_view>())), ::ResultOf<std::string (const league::League &, int, std::string_view)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(static_cast<long>(Builtin::clockwise) == 0);
static_assert(static_cast<long>(Builtin::random) == 1);
static_assert(static_cast<long>(Builtin::flood) == 2);
static_assert(static_cast<long>(Builtin::champion_easy) == 3);
static_assert(static_cast<long>(Builtin::champion) == 4);
static_assert(static_cast<long>(Builtin::champion_hard) == 5);
static_assert(builtin_names.size() >= 6);
static_assert(sizeof(Circumstances) > 0);
static_assert(same<decltype(Circumstances::preset), ::palestra::nibbles::Preset>);
static_assert(same<decltype(Circumstances::ending), ::palestra::nibbles::Ending>);
static_assert(same<decltype(Circumstances::seed), ::palestra::Seed>);
static_assert(same<decltype(Circumstances::timeout_ms), int>);
static_assert(same<decltype(Circumstances::out_of_time), std::function<bool ()>>);
static_assert(offsetof(Circumstances, preset) == 0);
static_assert(ADJOINS(Circumstances, preset, ending));
static_assert(ADJOINS(Circumstances, ending, seed));
static_assert(ADJOINS(Circumstances, seed, timeout_ms));
static_assert(ADJOINS(Circumstances, timeout_ms, out_of_time));
static_assert(same<decltype(infer_preset(a<const ::palestra::nibbles::Board &>(), a<int>())), ::ResultOf<::palestra::nibbles::Preset (const ::palestra::nibbles::Board &, int)>>);
static_assert(same<decltype(choose_move(a<::palestra::nibbles::Builtin>(), a<const ::palestra::nibbles::Board &>(), a<int>(), a<const ::palestra::nibbles::Circumstances &>())), ::ResultOf<::palestra::nibbles::Direction (::palestra::nibbles::Builtin, const ::palestra::nibbles::Board &, int, const ::palestra::nibbles::Circumstances &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(sizeof(Start) > 0);
static_assert(same<decltype(Start::id), int>);
static_assert(same<decltype(Start::cell), ::palestra::nibbles::Cell>);
static_assert(same<decltype(Start::direction), ::palestra::nibbles::Direction>);
static_assert(offsetof(Start, id) == 0);
static_assert(ADJOINS(Start, id, cell));
static_assert(ADJOINS(Start, cell, direction));
static_assert(same<decltype(deal_starts(a<const ::palestra::nibbles::Rules &>(), a<int>(), a<::palestra::Random &>())), ::ResultOf<std::vector<Start> (const ::palestra::nibbles::Rules &, int, ::palestra::Random &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(sizeof(Fault) > 0);
static_assert(same<decltype(Fault::seat), int>);
static_assert(same<decltype(Fault::cause), ::palestra::nibbles::Cause>);
static_assert(same<decltype(Fault::detail), std::string>);
static_assert(offsetof(Fault, seat) == 0);
static_assert(ADJOINS(Fault, seat, cause));
static_assert(ADJOINS(Fault, cause, detail));
static_assert(sizeof(Turn) > 0);
static_assert(same<decltype(Turn::order), std::array<std::uint8_t, max_snakes>>);
static_assert(same<decltype(Turn::mover_count), int>);
static_assert(same<decltype(Turn::moves), std::array<std::optional<Direction>, max_snakes>>);
static_assert(same<decltype(Turn::latency_ms), std::array<float, max_snakes>>);
static_assert(same<decltype(Turn::faults), std::vector<Fault>>);
static_assert(same<decltype(a<const Turn&>().movers()), ::ResultOf<std::span<const std::uint8_t> ()>>);
static_assert(same<decltype(a<const Turn&>().fault_of(a<int>())), ::ResultOf<const ::palestra::nibbles::Fault *(int)>>);
static_assert(offsetof(Turn, order) == 0);
static_assert(ADJOINS(Turn, order, mover_count));
static_assert(ADJOINS(Turn, mover_count, moves));
static_assert(ADJOINS(Turn, moves, latency_ms));
static_assert(ADJOINS(Turn, latency_ms, faults));
static_assert(sizeof(Loss) > 0);
static_assert(same<decltype(Loss::seat), int>);
static_assert(same<decltype(Loss::turn), int>);
static_assert(same<decltype(Loss::cause), ::palestra::nibbles::Cause>);
static_assert(same<decltype(Loss::cell), ::palestra::nibbles::Cell>);
static_assert(same<decltype(Loss::rival), std::optional<int>>);
static_assert(same<decltype(Loss::detail), std::string>);
static_assert(offsetof(Loss, seat) == 0);
static_assert(ADJOINS(Loss, seat, turn));
static_assert(ADJOINS(Loss, turn, cause));
static_assert(ADJOINS(Loss, cause, cell));
static_assert(ADJOINS(Loss, cell, rival));
static_assert(ADJOINS(Loss, rival, detail));
static_assert(sizeof(Game) > 0);
static_assert(same<decltype(a<Game&>().play(a<const ::palestra::nibbles::Turn &>())), ::ResultOf<void (const ::palestra::nibbles::Turn &)>>);
static_assert(same<decltype(a<const Game&>().rules()), ::ResultOf<const ::palestra::nibbles::Rules &()>>);
static_assert(same<decltype(a<const Game&>().board()), ::ResultOf<const ::palestra::nibbles::Board &()>>);
static_assert(same<decltype(a<const Game&>().turns_played()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Game&>().over()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Game&>().losses()), ::ResultOf<const std::vector<Loss> &()>>);
static_assert(same<decltype(a<const Game&>().loss_of(a<int>())), ::ResultOf<const ::palestra::nibbles::Loss *(int)>>);
static_assert(same<decltype(a<const Game&>().loser_ids()), ::ResultOf<std::vector<int> ()>>);
static_assert(same<decltype(a<const Game&>().place(a<int>())), ::ResultOf<int (int)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(replay_format), const std::string_view>);
static_assert(same<decltype(replay_version), const int>);
static_assert(same<decltype(max_replay_bytes), const std::size_t>);
static_assert(sizeof(Identity) > 0);
static_assert(same<decltype(Identity::name), std::string>);
static_assert(same<decltype(Identity::color), std::string>);
static_assert(same<decltype(Identity::url), std::string>);
static_assert(offsetof(Identity, name) == 0);
static_assert(ADJOINS(Identity, name, color));
static_assert(ADJOINS(Identity, color, url));
static_assert(sizeof(Result) > 0);
static_assert(same<decltype(Result::turns), int>);
static_assert(same<decltype(Result::loser_ids), std::vector<int>>);
static_assert(same<decltype(a<const Result&>().operator==(a<const ::palestra::nibbles::Result &>())), ::ResultOf<bool (const ::palestra::nibbles::Result &)>>);
static_assert(offsetof(Result, turns) == 0);
static_assert(ADJOINS(Result, turns, loser_ids));
static_assert(sizeof(Replay) > 0);
static_assert(same<decltype(Replay::rules), ::palestra::nibbles::Rules>);
static_assert(same<decltype(Replay::seed), std::optional<Seed>>);
static_assert(same<decltype(Replay::players), std::vector<Identity>>);
static_assert(same<decltype(Replay::starts), std::vector<Start>>);
static_assert(same<decltype(Replay::turns), std::vector<Turn>>);
static_assert(same<decltype(Replay::result), ::palestra::nibbles::Result>);
static_assert(offsetof(Replay, rules) == 0);
static_assert(ADJOINS(Replay, rules, seed));
static_assert(ADJOINS(Replay, seed, players));
static_assert(ADJOINS(Replay, players, starts));
static_assert(ADJOINS(Replay, starts, turns));
static_assert(ADJOINS(Replay, turns, result));
static_assert(same<decltype(to_json(a<const ::palestra::nibbles::Replay &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(read_replay(a<::palestra::JsonView>())), ::ResultOf<::palestra::nibbles::Replay (::palestra::JsonView)>>);
static_assert(same<decltype(to_json(a<const ::palestra::nibbles::Turn &>(), a<const ::palestra::nibbles::Replay &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Turn &, const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(read_turn(a<::palestra::JsonView>(), a<const ::palestra::nibbles::Replay &>())), ::ResultOf<::palestra::nibbles::Turn (::palestra::JsonView, const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(read_fault(a<::palestra::JsonView>(), a<const ::palestra::nibbles::Replay &>())), ::ResultOf<::palestra::nibbles::Fault (::palestra::JsonView, const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(play_recorded(a<::palestra::nibbles::Game &>(), a<const ::palestra::nibbles::Turn &>())), ::ResultOf<void (::palestra::nibbles::Game &, const ::palestra::nibbles::Turn &)>>);
static_assert(same<decltype(first_fault(a<const ::palestra::nibbles::Replay &>())), ::ResultOf<std::optional<Loss> (const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(game_after(a<const ::palestra::nibbles::Replay &>(), a<int>())), ::ResultOf<::palestra::nibbles::Game (const ::palestra::nibbles::Replay &, int)>>);
static_assert(sizeof(Verdict) > 0);
static_assert(same<decltype(Verdict::game), ::palestra::nibbles::Game>);
static_assert(same<decltype(Verdict::problem), std::string>);
static_assert(offsetof(Verdict, game) == 0);
static_assert(ADJOINS(Verdict, game, problem));
static_assert(same<decltype(verify(a<const ::palestra::nibbles::Replay &>())), ::ResultOf<::palestra::nibbles::Verdict (const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(hash_of(a<const ::palestra::nibbles::Replay &>())), ::ResultOf<std::string (const ::palestra::nibbles::Replay &)>>);
static_assert(same<decltype(outcome_json(a<const ::palestra::nibbles::Game &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Game &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(max_endpoints_bytes), const std::size_t>);
static_assert(same<decltype(max_endpoints), const std::size_t>);
static_assert(same<decltype(max_name_bytes), const std::size_t>);
static_assert(same<decltype(max_description_bytes), const std::size_t>);
static_assert(same<decltype(max_color_bytes), const std::size_t>);
static_assert(static_cast<long>(Person::arrows) == 0);
static_assert(static_cast<long>(Person::wasd) == 1);
static_assert(static_cast<long>(Person::pads) == 2);
static_assert(person_names.size() >= 3);
static_assert(same<Driver, std::variant<Url, Builtin, Person>>);
static_assert(same<decltype(parse_driver(a<std::string_view>())), ::ResultOf<::palestra::nibbles::Driver (std::string_view)>>);
static_assert(same<decltype(to_text(a<const ::palestra::nibbles::Driver &>())), ::ResultOf<std::string (const ::palestra::nibbles::Driver &)>>);
static_assert(sizeof(Endpoint) > 0);
static_assert(same<decltype(Endpoint::driver), ::palestra::nibbles::Driver>);
static_assert(same<decltype(Endpoint::name), std::string>);
static_assert(same<decltype(Endpoint::description), std::string>);
static_assert(same<decltype(Endpoint::color), std::string>);
static_assert(same<decltype(Endpoint::stateless), bool>);
static_assert(same<decltype(a<const Endpoint&>().url()), ::ResultOf<const ::palestra::nibbles::Url *()>>);
static_assert(same<decltype(a<const Endpoint&>().label()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<const Endpoint&>().identity()), ::ResultOf<::palestra::nibbles::Identity ()>>);
static_assert(offsetof(Endpoint, driver) == 0);
static_assert(ADJOINS(Endpoint, driver, name));
static_assert(ADJOINS(Endpoint, name, description));
static_assert(ADJOINS(Endpoint, description, color));
static_assert(ADJOINS(Endpoint, color, stateless));
static_assert(same<decltype(identities_of(a<std::span<const Endpoint>>())), ::ResultOf<std::vector<Identity> (std::span<const Endpoint>)>>);
static_assert(same<decltype(all_stateless(a<std::span<const Endpoint>>())), ::ResultOf<bool (std::span<const Endpoint>)>>);
static_assert(same<decltype(read_endpoint(a<::palestra::JsonView>())), ::ResultOf<::palestra::nibbles::Endpoint (::palestra::JsonView)>>);
static_assert(same<decltype(to_json(a<const ::palestra::nibbles::Endpoint &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Endpoint &)>>);
static_assert(same<decltype(read_endpoints(a<std::string_view>(), a<std::string_view>())), ::ResultOf<std::vector<Endpoint> (std::string_view, std::string_view)>>);
static_assert(same<decltype(endpoints_json(a<std::span<const Endpoint>>())), ::ResultOf<::palestra::Json (std::span<const Endpoint>)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(same<decltype(max_games_a_match), const int>);
static_assert(sizeof(NibblesRules) > 0);
static_assert(same<decltype(NibblesRules::game), nibbles::Rules>);
static_assert(same<decltype(NibblesRules::timeout_ms), int>);
static_assert(same<decltype(NibblesRules::games), int>);
static_assert(offsetof(NibblesRules, game) == 0);
static_assert(ADJOINS(NibblesRules, game, timeout_ms));
static_assert(ADJOINS(NibblesRules, timeout_ms, games));
static_assert(same<decltype(to_json(a<const ::palestra::fixtures::NibblesRules &>())), ::ResultOf<::palestra::Json (const ::palestra::fixtures::NibblesRules &)>>);
static_assert(same<decltype(read_nibbles_rules(a<::palestra::JsonView>())), ::ResultOf<::palestra::fixtures::NibblesRules (::palestra::JsonView)>>);
static_assert(same<decltype(to_entrant(a<const nibbles::Endpoint &>())), ::ResultOf<league::Entrant (const nibbles::Endpoint &)>>);
static_assert(same<decltype(to_endpoint(a<const league::Entrant &>())), ::ResultOf<nibbles::Endpoint (const league::Entrant &)>>);
static_assert(same<decltype(url_of(a<const league::Entrant &>())), ::ResultOf<std::optional<nibbles::Url> (const league::Entrant &)>>);
static_assert(same<decltype(make_nibbles_match(a<::palestra::fixtures::Ticket>())), ::ResultOf<std::unique_ptr<Task> (::palestra::fixtures::Ticket)>>);
static_assert(same<decltype(make_probe(a<const ::palestra::fixtures::Ticket &>())), ::ResultOf<std::unique_ptr<Task> (const ::palestra::fixtures::Ticket &)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(same<decltype(player_in_seat(a<int>(), a<int>(), a<int>())), ::ResultOf<int (int, int, int)>>);
static_assert(same<decltype(game_scores(a<const nibbles::Game &>())), ::ResultOf<std::vector<double> (const nibbles::Game &)>>);
static_assert(same<decltype(pack_game(a<const nibbles::Replay &>())), ::ResultOf<::palestra::Json (const nibbles::Replay &)>>);
static_assert(same<decltype(unpack_games(a<::palestra::JsonView>(), a<const nibbles::Rules &>(), a<const std::vector<league::Entrant> &>())), ::ResultOf<std::vector<nibbles::Replay> (::palestra::JsonView, const nibbles::Rules &, const std::vector<league::Entrant> &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(same<decltype(game_seed(a<::palestra::Seed>(), a<std::int64_t>())), ::ResultOf<::palestra::Seed (::palestra::Seed, std::int64_t)>>);
static_assert(sizeof(Questions) > 0);
static_assert(sizeof(Questions::Request) > 0);
static_assert(same<decltype(Questions::Request::seat), int>);
static_assert(same<decltype(Questions::Request::url), const ::palestra::nibbles::Url *>);
static_assert(same<decltype(Questions::Request::body), std::string>);
static_assert(offsetof(Questions::Request, seat) == 0);
static_assert(ADJOINS(Questions::Request, seat, url));
static_assert(ADJOINS(Questions::Request, url, body));
static_assert(same<decltype(Questions::requests), std::vector<Questions::Request>>);
static_assert(same<decltype(Questions::answers), std::vector<Answer>>);
static_assert(same<decltype(a<Questions&>().take_reply(a<std::size_t>(), a<const ::palestra::nibbles::Reply &>())), ::ResultOf<void (std::size_t, const ::palestra::nibbles::Reply &)>>);
static_assert(offsetof(Questions, requests) == 0);
static_assert(ADJOINS(Questions, requests, answers));
static_assert(sizeof(Referee) > 0);
static_assert(same<decltype(a<const Referee&>().game()), ::ResultOf<const ::palestra::nibbles::Game &()>>);
static_assert(same<decltype(a<const Referee&>().board()), ::ResultOf<const ::palestra::nibbles::Board &()>>);
static_assert(same<decltype(a<const Referee&>().replay()), ::ResultOf<const ::palestra::nibbles::Replay &()>>);
static_assert(same<decltype(a<const Referee&>().ask(a<::palestra::nibbles::Builtin>(), a<int>(), a<int>())), ::ResultOf<::palestra::nibbles::Answer (::palestra::nibbles::Builtin, int, int)>>);
static_assert(same<decltype(a<const Referee&>().questions(a<std::span<const Endpoint>>(), a<int>())), ::ResultOf<::palestra::nibbles::Questions (std::span<const Endpoint>, int)>>);
static_assert(same<decltype(a<Referee&>().play(a<std::span<const Answer>>())), ::ResultOf<void (std::span<const Answer>)>>);
}
}
namespace palestra {
namespace fixtures {
static_assert(same<decltype(paired_seed(a<::palestra::Seed>(), a<std::int64_t>())), ::ResultOf<::palestra::Seed (::palestra::Seed, std::int64_t)>>);
static_assert(same<decltype(paired_seats(a<std::vector<nibbles::Endpoint>>(), a<std::int64_t>())), ::ResultOf<std::vector<nibbles::Endpoint> (std::vector<nibbles::Endpoint>, std::int64_t)>>);
static_assert(same<decltype(half_points(a<const nibbles::Game &>(), a<std::int64_t>())), ::ResultOf<int (const nibbles::Game &, std::int64_t)>>);
static_assert(same<decltype(paired_round(a<darwin::MatchSetup>(), a<std::int64_t>())), ::ResultOf<darwin::Round (darwin::MatchSetup, std::int64_t)>>);
static_assert(same<decltype(half_points(a<const darwin::RoundResult &>(), a<std::int64_t>())), ::ResultOf<int (const darwin::RoundResult &, std::int64_t)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(max_elo_difference), const double>);
static_assert(same<decltype(sprt_error_rate), const double>);
static_assert(same<decltype(usual_comparison_games), const int>);
static_assert(same<decltype(usual_sprt_games), const int>);
static_assert(same<decltype(max_comparison_games), const int>);
static_assert(sizeof(Sprt) > 0);
static_assert(same<decltype(Sprt::elo0), double>);
static_assert(same<decltype(Sprt::elo1), double>);
static_assert(offsetof(Sprt, elo0) == 0);
static_assert(ADJOINS(Sprt, elo0, elo1));
static_assert(static_cast<long>(Finding::stronger) == 0);
static_assert(static_cast<long>(Finding::weaker) == 1);
static_assert(static_cast<long>(Finding::inconclusive) == 2);
static_assert(static_cast<long>(Finding::h0) == 3);
static_assert(static_cast<long>(Finding::h1) == 4);
static_assert(finding_names.size() >= 5);
static_assert(sizeof(Comparison) > 0);
static_assert(same<decltype(a<Comparison&>().add_pair(a<int>(), a<int>())), ::ResultOf<void (int, int)>>);
static_assert(same<decltype(a<const Comparison&>().games()), ::ResultOf<std::int64_t ()>>);
static_assert(same<decltype(a<const Comparison&>().outcomes()), ::ResultOf<const std::array<std::int64_t, 3> &()>>);
static_assert(same<decltype(a<const Comparison&>().sprt()), ::ResultOf<const std::optional<Sprt> &()>>);
static_assert(same<decltype(a<const Comparison&>().elo()), ::ResultOf<double ()>>);
static_assert(same<decltype(a<const Comparison&>().interval()), ::ResultOf<std::array<double, 2> ()>>);
static_assert(same<decltype(a<const Comparison&>().log_likelihood_ratio()), ::ResultOf<double ()>>);
static_assert(same<decltype(Comparison::sprt_bound()), ::ResultOf<double ()>>);
static_assert(same<decltype(a<const Comparison&>().finding()), ::ResultOf<::palestra::league::Finding ()>>);
static_assert(same<decltype(a<const Comparison&>().decided()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Comparison&>().to_json()), ::ResultOf<::palestra::Json ()>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(max_line_bytes), const std::size_t>);
static_assert(same<decltype(seal(a<const ::palestra::Json &>())), ::ResultOf<std::string (const ::palestra::Json &)>>);
static_assert(sizeof(LineReader) > 0);
static_assert(same<LineReader::Handler, std::function<void (std::string_view, int)>>);
static_assert(same<decltype(a<LineReader&>().feed(a<std::string_view>(), a<const ::palestra::league::LineReader::Handler &>())), ::ResultOf<void (std::string_view, const ::palestra::league::LineReader::Handler &)>>);
static_assert(same<decltype(a<LineReader&>().finish(a<const ::palestra::league::LineReader::Handler &>())), ::ResultOf<void (const ::palestra::league::LineReader::Handler &)>>);
static_assert(same<decltype(a<const LineReader&>().source()), ::ResultOf<const std::string &()>>);
static_assert(same<decltype(a<const LineReader&>().good_bytes()), ::ResultOf<std::int64_t ()>>);
static_assert(same<decltype(a<const LineReader&>().torn_line()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const LineReader&>().lacks_line_end()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const LineReader&>().is_wide()), ::ResultOf<bool ()>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(journal_format), const std::string_view>);
static_assert(same<decltype(journal_version), const int>);
static_assert(same<decltype(max_reason_characters), const int>);
static_assert(sizeof(Journal) > 0);
static_assert(same<decltype(a<Journal&>().feed(a<std::string_view>())), ::ResultOf<void (std::string_view)>>);
static_assert(same<decltype(a<Journal&>().finish()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<const Journal&>().league()), ::ResultOf<const ::palestra::league::League &()>>);
static_assert(same<decltype(a<const Journal&>().reader()), ::ResultOf<const ::palestra::league::LineReader &()>>);
static_assert(same<decltype(a<const Journal&>().fingerprint(a<int>())), ::ResultOf<std::string (int)>>);
static_assert(same<decltype(looks_like_a_journal(a<std::string_view>())), ::ResultOf<bool (std::string_view)>>);
static_assert(same<decltype(founding_lines(a<const ::palestra::league::Settings &>(), a<std::vector<Entrant>>())), ::ResultOf<std::string (const ::palestra::league::Settings &, std::vector<Entrant>)>>);
static_assert(same<decltype(entry_lines(a<const ::palestra::league::League &>(), a<std::vector<Entrant>>())), ::ResultOf<std::string (const ::palestra::league::League &, std::vector<Entrant>)>>);
static_assert(same<decltype(retirement_line(a<const ::palestra::league::League &>(), a<int>(), a<std::string_view>())), ::ResultOf<std::string (const ::palestra::league::League &, int, std::string_view)>>);
static_assert(same<decltype(url_line(a<const ::palestra::league::League &>(), a<int>(), a<std::string_view>())), ::ResultOf<std::string (const ::palestra::league::League &, int, std::string_view)>>);
static_assert(same<decltype(void_line(a<const ::palestra::league::League &>(), a<int>(), a<std::string_view>())), ::ResultOf<std::string (const ::palestra::league::League &, int, std::string_view)>>);
static_assert(same<decltype(result_line(a<const ::palestra::league::Result &>(), a<::palestra::Seed>(), a<::palestra::Json>())), ::ResultOf<std::string (const ::palestra::league::Result &, ::palestra::Seed, ::palestra::Json)>>);
static_assert(same<decltype(read_result(a<std::string_view>())), ::ResultOf<::palestra::league::Result (std::string_view)>>);
static_assert(same<decltype(read_record(a<std::string_view>())), ::ResultOf<::palestra::Json (std::string_view)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(unpaired), const int>);
static_assert(same<decltype(pair_in_order(a<int>(), a<const std::function<bool (int, int)> &>())), ::ResultOf<std::vector<int> (int, const std::function<bool (int, int)> &)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(part_format), const std::string_view>);
static_assert(same<decltype(part_version), const int>);
static_assert(same<decltype(max_shards), const int>);
static_assert(sizeof(Shard) > 0);
static_assert(same<decltype(Shard::index), int>);
static_assert(same<decltype(Shard::count), int>);
static_assert(offsetof(Shard, index) == 0);
static_assert(ADJOINS(Shard, index, count));
static_assert(same<decltype(matches_of(a<const ::palestra::league::Shard &>(), a<const ::palestra::league::League &>())), ::ResultOf<std::set<int> (const ::palestra::league::Shard &, const ::palestra::league::League &)>>);
static_assert(same<decltype(part_header(a<const ::palestra::league::Journal &>())), ::ResultOf<std::string (const ::palestra::league::Journal &)>>);
static_assert(sizeof(Parts) > 0);
static_assert(same<decltype(a<Parts&>().reader()), ::ResultOf<LineReader::Handler ()>>);
static_assert(same<decltype(a<const Parts&>().awaited()), ::ResultOf<std::set<int> ()>>);
static_assert(same<decltype(a<Parts&>().take_awaited()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<const Parts&>().known_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Parts&>().stale_count()), ::ResultOf<int ()>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(mean_elo), const double>);
static_assert(same<decltype(elo_k_factor), const double>);
static_assert(same<decltype(prior_elo_deviation), const double>);
static_assert(sizeof(Rating) > 0);
static_assert(same<decltype(Rating::elo), double>);
static_assert(same<decltype(Rating::low), double>);
static_assert(same<decltype(Rating::high), double>);
static_assert(offsetof(Rating, elo) == 0);
static_assert(ADJOINS(Rating, elo, low));
static_assert(ADJOINS(Rating, low, high));
static_assert(same<decltype(expected_score(a<double>())), ::ResultOf<double (double)>>);
static_assert(sizeof(RunningElo) > 0);
static_assert(same<decltype(a<RunningElo&>().add(a<const ::palestra::league::Match &>())), ::ResultOf<void (const ::palestra::league::Match &)>>);
static_assert(same<decltype(a<const RunningElo&>().operator[](a<int>())), ::ResultOf<double (int)>>);
static_assert(same<decltype(fit_ratings(a<const std::vector<const Match *> &>(), a<int>())), ::ResultOf<std::vector<Rating> (const std::vector<const Match *> &, int)>>);
}
}
namespace palestra {
namespace league {
static_assert(sizeof(Row) > 0);
static_assert(same<decltype(Row::entrant), int>);
static_assert(same<decltype(Row::tally), ::palestra::league::Tally>);
static_assert(same<decltype(Row::rating), ::palestra::league::Rating>);
static_assert(same<decltype(Row::running_elo), double>);
static_assert(offsetof(Row, entrant) == 0);
static_assert(ADJOINS(Row, entrant, tally));
static_assert(ADJOINS(Row, tally, rating));
static_assert(ADJOINS(Row, rating, running_elo));
static_assert(same<decltype(standings(a<const ::palestra::league::League &>())), ::ResultOf<std::vector<Row> (const ::palestra::league::League &)>>);
static_assert(same<decltype(standings(a<const ::palestra::league::League &>(), a<const std::vector<Rating> &>())), ::ResultOf<std::vector<Row> (const ::palestra::league::League &, const std::vector<Rating> &)>>);
static_assert(sizeof(Group) > 0);
static_assert(same<decltype(Group::rows), std::vector<Row>>);
static_assert(same<decltype(Group::matches), std::vector<const Match *>>);
static_assert(offsetof(Group, rows) == 0);
static_assert(ADJOINS(Group, rows, matches));
static_assert(same<decltype(cup_groups(a<const ::palestra::league::League &>())), ::ResultOf<std::vector<Group> (const ::palestra::league::League &)>>);
static_assert(sizeof(Encounter) > 0);
static_assert(same<decltype(Encounter::scored), double>);
static_assert(same<decltype(Encounter::conceded), double>);
static_assert(same<decltype(Encounter::balance), int>);
static_assert(same<decltype(Encounter::numbers), std::vector<int>>);
static_assert(offsetof(Encounter, scored) == 0);
static_assert(ADJOINS(Encounter, scored, conceded));
static_assert(ADJOINS(Encounter, conceded, balance));
static_assert(ADJOINS(Encounter, balance, numbers));
static_assert(same<decltype(encounters_of(a<int>(), a<const std::vector<const Match *> &>(), a<int>())), ::ResultOf<std::vector<Encounter> (int, const std::vector<const Match *> &, int)>>);
static_assert(same<decltype(listed_matches(a<const ::palestra::league::League &>(), a<int>())), ::ResultOf<std::vector<const Match *> (const ::palestra::league::League &, int)>>);
static_assert(same<decltype(listed_matches(a<const ::palestra::league::League &>())), ::ResultOf<std::vector<const Match *> (const ::palestra::league::League &, int)>>);
static_assert(same<decltype(knockout_size(a<const ::palestra::league::Draw &>(), a<const ::palestra::league::Match &>())), ::ResultOf<int (const ::palestra::league::Draw &, const ::palestra::league::Match &)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(describe_stage(a<const ::palestra::league::League &>(), a<const ::palestra::league::Match &>())), ::ResultOf<std::string (const ::palestra::league::League &, const ::palestra::league::Match &)>>);
static_assert(same<decltype(describe_match(a<const ::palestra::league::League &>(), a<const ::palestra::league::Match &>())), ::ResultOf<std::string (const ::palestra::league::League &, const ::palestra::league::Match &)>>);
static_assert(same<decltype(describe_act(a<const ::palestra::league::League &>(), a<const ::palestra::league::Act &>())), ::ResultOf<std::string (const ::palestra::league::League &, const ::palestra::league::Act &)>>);
static_assert(same<decltype(group_letters(a<int>())), ::ResultOf<std::string (int)>>);
static_assert(same<decltype(score_text(a<double>())), ::ResultOf<std::string (double)>>);
static_assert(same<decltype(standings_json(a<const ::palestra::league::League &>(), a<const std::vector<Row> &>())), ::ResultOf<::palestra::Json (const ::palestra::league::League &, const std::vector<Row> &)>>);
static_assert(same<decltype(to_json(a<const ::palestra::league::League &>(), a<const ::palestra::league::Match &>())), ::ResultOf<::palestra::Json (const ::palestra::league::League &, const ::palestra::league::Match &)>>);
static_assert(same<decltype(to_json(a<const ::palestra::league::League &>(), a<const ::palestra::league::Act &>())), ::ResultOf<::palestra::Json (const ::palestra::league::League &, const ::palestra::league::Act &)>>);
static_assert(same<decltype(csv_field(a<std::string_view>())), ::ResultOf<std::string (std::string_view)>>);
static_assert(same<decltype(standings_csv(a<const ::palestra::league::League &>(), a<const std::vector<Row> &>())), ::ResultOf<std::string (const ::palestra::league::League &, const std::vector<Row> &)>>);
static_assert(same<decltype(matches_csv(a<const ::palestra::league::League &>(), a<const std::vector<const Match *> &>())), ::ResultOf<std::string (const ::palestra::league::League &, const std::vector<const Match *> &)>>);
static_assert(same<decltype(html_report(a<const ::palestra::league::League &>(), a<const std::vector<Row> &>())), ::ResultOf<std::string (const ::palestra::league::League &, const std::vector<Row> &)>>);
}
}
namespace palestra {
namespace league {
static_assert(same<decltype(entrants_by_rank(a<const ::palestra::league::League &>())), ::ResultOf<std::vector<Entrant> (const ::palestra::league::League &)>>);
static_assert(same<decltype(read_seeding_list(a<std::string_view>(), a<std::string_view>())), ::ResultOf<std::vector<Entrant> (std::string_view, std::string_view)>>);
static_assert(same<decltype(apply_seeding(a<std::vector<Entrant> &>(), a<const std::vector<Entrant> &>())), ::ResultOf<std::vector<std::string> (std::vector<Entrant> &, const std::vector<Entrant> &)>>);
}
}
namespace palestra {
namespace nibbles {
namespace champion {
static_assert(same<decltype(window_side), const int>);
static_assert(same<Spot, int>);
static_assert(same<decltype(spot_stride), const int>);
static_assert(same<decltype(spot_count), const int>);
static_assert(same<decltype(nowhere), const ::palestra::nibbles::champion::Spot>);
static_assert(same<decltype(spot_steps), const std::array<int, 4>>);
static_assert(same<decltype(spot_at(a<int>(), a<int>())), ::ResultOf<::palestra::nibbles::champion::Spot (int, int)>>);
static_assert(same<decltype(x_of(a<::palestra::nibbles::champion::Spot>())), ::ResultOf<int (::palestra::nibbles::champion::Spot)>>);
static_assert(same<decltype(y_of(a<::palestra::nibbles::champion::Spot>())), ::ResultOf<int (::palestra::nibbles::champion::Spot)>>);
static_assert(same<Region, std::array<std::uint64_t, window_side>>);
static_assert(sizeof(Release) > 0);
static_assert(same<decltype(Release::move), int>);
static_assert(same<decltype(Release::spot), ::palestra::nibbles::champion::Spot>);
static_assert(offsetof(Release, move) == 0);
static_assert(ADJOINS(Release, move, spot));
static_assert(sizeof(Survey) > 0);
static_assert(same<decltype(Survey::cells), std::array<int, 2>>);
static_assert(same<decltype(Survey::edges), std::array<int, 2>>);
static_assert(same<decltype(Survey::contact), bool>);
static_assert(same<decltype(Survey::moves), int>);
static_assert(same<decltype(a<const Survey&>().operator==(a<const ::palestra::nibbles::champion::Survey &>())), ::ResultOf<bool (const ::palestra::nibbles::champion::Survey &)>>);
static_assert(offsetof(Survey, cells) == 0);
static_assert(ADJOINS(Survey, cells, edges));
static_assert(ADJOINS(Survey, edges, contact));
static_assert(ADJOINS(Survey, contact, moves));
static_assert(sizeof(Terrain) > 0);
static_assert(same<decltype(a<Terrain&>().set_free(a<::palestra::nibbles::champion::Spot>(), a<bool>())), ::ResultOf<void (::palestra::nibbles::champion::Spot, bool)>>);
static_assert(same<decltype(a<Terrain&>().survey(a<::palestra::nibbles::champion::Spot>(), a<std::span<const Spot>>(), a<std::span<const Release>>())), ::ResultOf<::palestra::nibbles::champion::Survey (::palestra::nibbles::champion::Spot, std::span<const Spot>, std::span<const Release>)>>);
static_assert(same<decltype(a<const Terrain&>().region(a<int>())), ::ResultOf<::palestra::nibbles::champion::Region (int)>>);
static_assert(same<decltype(make_bitboard_terrain(a<int>(), a<int>())), ::ResultOf<std::unique_ptr<Terrain> (int, int)>>);
}
}
}
namespace palestra {
namespace nibbles {
namespace champion {
static_assert(same<decltype(fillable_cells(a<const ::palestra::nibbles::champion::Region &>(), a<::palestra::nibbles::champion::Spot>())), ::ResultOf<int (const ::palestra::nibbles::champion::Region &, ::palestra::nibbles::champion::Spot)>>);
}
}
}
namespace palestra {
namespace nibbles {
namespace champion {
static_assert(same<TerrainMaker, std::function<std::unique_ptr<Terrain> (int, int)>>);
static_assert(sizeof(Position) > 0);
static_assert(same<decltype(a<const Position&>().rival_count()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Position&>().head(a<int>())), ::ResultOf<::palestra::nibbles::champion::Spot (int)>>);
static_assert(same<decltype(a<const Position&>().behind(a<int>())), ::ResultOf<::palestra::nibbles::champion::Spot (int)>>);
static_assert(same<decltype(a<const Position&>().is_free(a<::palestra::nibbles::champion::Spot>())), ::ResultOf<bool (::palestra::nibbles::champion::Spot)>>);
static_assert(same<decltype(a<const Position&>().is_being_vacated(a<::palestra::nibbles::champion::Spot>())), ::ResultOf<bool (::palestra::nibbles::champion::Spot)>>);
static_assert(same<decltype(a<Position&>().advance(a<int>(), a<::palestra::nibbles::champion::Spot>())), ::ResultOf<void (int, ::palestra::nibbles::champion::Spot)>>);
static_assert(same<decltype(a<Position&>().retreat(a<int>())), ::ResultOf<void (int)>>);
static_assert(same<decltype(a<Position&>().end_turn()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Position&>().undo_turn()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Position&>().survey(a<int>())), ::ResultOf<::palestra::nibbles::champion::Survey (int)>>);
static_assert(same<decltype(a<const Position&>().region(a<int>())), ::ResultOf<::palestra::nibbles::champion::Region (int)>>);
}
}
}
namespace palestra {
namespace nibbles {
namespace champion {
static_assert(sizeof(Weights) > 0);
static_assert(same<decltype(Weights::cell), int>);
static_assert(same<decltype(Weights::edge), int>);
static_assert(same<decltype(Weights::decided_move), int>);
static_assert(same<decltype(Weights::head_on), int>);
static_assert(same<decltype(Weights::horizon), int>);
static_assert(same<decltype(Weights::horizon_alone), int>);
static_assert(offsetof(Weights, cell) == 0);
static_assert(ADJOINS(Weights, cell, edge));
static_assert(ADJOINS(Weights, edge, decided_move));
static_assert(ADJOINS(Weights, decided_move, head_on));
static_assert(ADJOINS(Weights, head_on, horizon));
static_assert(ADJOINS(Weights, horizon, horizon_alone));
static_assert(same<decltype(weights_for(a<::palestra::nibbles::Preset>())), ::ResultOf<::palestra::nibbles::champion::Weights (::palestra::nibbles::Preset)>>);
static_assert(same<decltype(work_per_ms), const std::int64_t>);
static_assert(sizeof(Choice) > 0);
static_assert(same<decltype(Choice::move), ::palestra::nibbles::Direction>);
static_assert(same<decltype(Choice::score), int>);
static_assert(same<decltype(Choice::depth), int>);
static_assert(same<decltype(Choice::positions), std::int64_t>);
static_assert(same<decltype(a<const Choice&>().operator==(a<const ::palestra::nibbles::champion::Choice &>())), ::ResultOf<bool (const ::palestra::nibbles::champion::Choice &)>>);
static_assert(offsetof(Choice, move) == 0);
static_assert(ADJOINS(Choice, move, score));
static_assert(ADJOINS(Choice, score, depth));
static_assert(ADJOINS(Choice, depth, positions));
static_assert(same<decltype(search(a<const ::palestra::nibbles::Board &>(), a<int>(), a<const ::palestra::nibbles::Circumstances &>(), a<std::int64_t>(), a<const ::palestra::nibbles::champion::Weights &>(), a<const ::palestra::nibbles::champion::TerrainMaker &>())), ::ResultOf<::palestra::nibbles::champion::Choice (const ::palestra::nibbles::Board &, int, const ::palestra::nibbles::Circumstances &, std::int64_t, const ::palestra::nibbles::champion::Weights &, const ::palestra::nibbles::champion::TerrainMaker &)>>);
static_assert(same<decltype(search(a<const ::palestra::nibbles::Board &>(), a<int>(), a<const ::palestra::nibbles::Circumstances &>(), a<std::int64_t>(), a<const ::palestra::nibbles::champion::Weights &>())), ::ResultOf<::palestra::nibbles::champion::Choice (const ::palestra::nibbles::Board &, int, const ::palestra::nibbles::Circumstances &, std::int64_t, const ::palestra::nibbles::champion::Weights &, const ::palestra::nibbles::champion::TerrainMaker &)>>);
}
}
}
namespace palestra {
namespace nibbles {
static_assert(static_cast<long>(Topic::reachable) == 0);
static_assert(static_cast<long>(Topic::cors) == 1);
static_assert(static_cast<long>(Topic::first_turn) == 2);
static_assert(static_cast<long>(Topic::valid_answer) == 3);
static_assert(static_cast<long>(Topic::latency) == 4);
static_assert(static_cast<long>(Topic::large_board) == 5);
static_assert(static_cast<long>(Topic::large_request) == 6);
static_assert(static_cast<long>(Topic::many_snakes) == 7);
static_assert(static_cast<long>(Topic::safe_moves) == 8);
static_assert(topic_names.size() >= 9);
static_assert(sizeof(Check) > 0);
static_assert(same<decltype(Check::topic), ::palestra::nibbles::Topic>);
static_assert(same<decltype(Check::ok), bool>);
static_assert(same<decltype(Check::evidence), std::string>);
static_assert(same<decltype(a<const Check&>().name()), ::ResultOf<std::string_view ()>>);
static_assert(same<decltype(a<const Check&>().is_advice()), ::ResultOf<bool ()>>);
static_assert(offsetof(Check, topic) == 0);
static_assert(ADJOINS(Check, topic, ok));
static_assert(ADJOINS(Check, ok, evidence));
static_assert(sizeof(Checkup) > 0);
static_assert(same<decltype(a<const Checkup&>().done()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Checkup&>().request()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<Checkup&>().take(a<const ::palestra::nibbles::Reply &>())), ::ResultOf<void (const ::palestra::nibbles::Reply &)>>);
static_assert(same<decltype(a<const Checkup&>().checks()), ::ResultOf<const std::vector<Check> &()>>);
static_assert(same<decltype(can_play(a<const std::vector<Check> &>())), ::ResultOf<bool (const std::vector<Check> &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(sizeof(Tally) > 0);
static_assert(same<decltype(Tally::won), std::int64_t>);
static_assert(same<decltype(Tally::drawn), std::int64_t>);
static_assert(same<decltype(Tally::lost), std::int64_t>);
static_assert(same<decltype(Tally::causes), std::array<std::int64_t, cause_names.size()>>);
static_assert(same<decltype(Tally::faults), std::int64_t>);
static_assert(same<decltype(Tally::timed_answers), std::int64_t>);
static_assert(same<decltype(Tally::total_latency_ms), double>);
static_assert(same<decltype(Tally::worst_latency_ms), float>);
static_assert(same<decltype(a<const Tally&>().mean_latency_ms()), ::ResultOf<double ()>>);
static_assert(offsetof(Tally, won) == 0);
static_assert(ADJOINS(Tally, won, drawn));
static_assert(ADJOINS(Tally, drawn, lost));
static_assert(ADJOINS(Tally, lost, causes));
static_assert(ADJOINS(Tally, causes, faults));
static_assert(ADJOINS(Tally, faults, timed_answers));
static_assert(ADJOINS(Tally, timed_answers, total_latency_ms));
static_assert(ADJOINS(Tally, total_latency_ms, worst_latency_ms));
static_assert(same<decltype(tally_answers(a<std::span<const Turn>>(), a<int>())), ::ResultOf<::palestra::nibbles::Tally (std::span<const Turn>, int)>>);
static_assert(same<decltype(tally_game(a<const ::palestra::nibbles::Game &>(), a<const std::vector<Turn> &>())), ::ResultOf<std::vector<Tally> (const ::palestra::nibbles::Game &, const std::vector<Turn> &)>>);
static_assert(same<decltype(add_tallies(a<std::vector<Tally> &>(), a<const std::vector<Tally> &>())), ::ResultOf<void (std::vector<Tally> &, const std::vector<Tally> &)>>);
static_assert(same<decltype(to_json(a<const ::palestra::nibbles::Tally &>())), ::ResultOf<::palestra::Json (const ::palestra::nibbles::Tally &)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(sizeof(Steering) > 0);
static_assert(same<decltype(a<Steering&>().point(a<::palestra::nibbles::Direction>())), ::ResultOf<void (::palestra::nibbles::Direction)>>);
static_assert(same<decltype(a<Steering&>().turn(a<bool>())), ::ResultOf<void (bool)>>);
static_assert(same<decltype(a<Steering&>().next(a<::palestra::nibbles::Direction>())), ::ResultOf<::palestra::nibbles::Direction (::palestra::nibbles::Direction)>>);
}
}
namespace palestra {
namespace nibbles {
static_assert(sizeof(Territory) > 0);
static_assert(same<decltype(Territory::nobody), const std::int8_t>);
static_assert(same<decltype(Territory::owners), std::vector<std::int8_t>>);
static_assert(same<decltype(Territory::cell_counts), std::vector<int>>);
static_assert(same<decltype(Territory::in_contact), std::vector<bool>>);
static_assert(offsetof(Territory, owners) == 0);
static_assert(ADJOINS(Territory, owners, cell_counts));
static_assert(ADJOINS(Territory, cell_counts, in_contact));
static_assert(same<decltype(territory_of(a<const ::palestra::nibbles::Board &>(), a<::palestra::nibbles::Preset>())), ::ResultOf<::palestra::nibbles::Territory (const ::palestra::nibbles::Board &, ::palestra::nibbles::Preset)>>);
static_assert(same<decltype(shut_in_turn(a<const ::palestra::nibbles::Replay &>(), a<const ::palestra::nibbles::Loss &>())), ::ResultOf<std::optional<int> (const ::palestra::nibbles::Replay &, const ::palestra::nibbles::Loss &)>>);
}
}
namespace palestra {
namespace pads {
static_assert(same<Milliseconds, std::int64_t>);
static_assert(static_cast<long>(Pad::q) == 0);
static_assert(static_cast<long>(Pad::e) == 1);
static_assert(static_cast<long>(Pad::z) == 2);
static_assert(static_cast<long>(Pad::c) == 3);
static_assert(same<decltype(pad_count), const int>);
static_assert(same<decltype(all_pads), const std::array<Pad, pad_count>>);
static_assert(same<decltype(pad_names), const std::array<std::string_view, pad_count>>);
static_assert(same<decltype(index_of(a<::palestra::pads::Pad>())), ::ResultOf<int (::palestra::pads::Pad)>>);
static_assert(same<decltype(name_of(a<::palestra::pads::Pad>())), ::ResultOf<std::string_view (::palestra::pads::Pad)>>);
static_assert(same<decltype(pad_of_letter(a<char32_t>())), ::ResultOf<std::optional<Pad> (char32_t)>>);
static_assert(sizeof(PadEvent) > 0);
static_assert(same<decltype(PadEvent::pad), ::palestra::pads::Pad>);
static_assert(same<decltype(PadEvent::down), bool>);
static_assert(same<decltype(a<const PadEvent&>().operator==(a<const ::palestra::pads::PadEvent &>())), ::ResultOf<bool (const ::palestra::pads::PadEvent &)>>);
static_assert(offsetof(PadEvent, pad) == 0);
static_assert(ADJOINS(PadEvent, pad, down));
static_assert(static_cast<long>(Lights::breathe) == 115);
static_assert(static_cast<long>(Lights::fade) == 111);
static_assert(static_cast<long>(Lights::flash) == 110);
static_assert(static_cast<long>(Lights::q) == 113);
static_assert(static_cast<long>(Lights::e) == 101);
static_assert(static_cast<long>(Lights::z) == 122);
static_assert(static_cast<long>(Lights::c) == 99);
static_assert(lights_names.size() >= 7);
static_assert(same<decltype(blinking(a<::palestra::pads::Pad>())), ::ResultOf<::palestra::pads::Lights (::palestra::pads::Pad)>>);
static_assert(static_cast<long>(Track::calm) == 0);
static_assert(static_cast<long>(Track::fast) == 1);
static_assert(static_cast<long>(Track::happy) == 2);
static_assert(static_cast<long>(Track::aggressive) == 3);
static_assert(same<decltype(track_count), const int>);
static_assert(same<decltype(all_tracks), const std::array<Track, track_count>>);
static_assert(same<decltype(track_names), const std::array<std::string_view, track_count>>);
static_assert(same<decltype(index_of(a<::palestra::pads::Track>())), ::ResultOf<int (::palestra::pads::Track)>>);
}
}
namespace palestra {
namespace pads {
static_assert(sizeof(BoardLink) > 0);
static_assert(same<decltype(BoardLink::boot_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(BoardLink::slow_boot_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(a<BoardLink&>().show(a<::palestra::pads::Lights>())), ::ResultOf<void (::palestra::pads::Lights)>>);
static_assert(same<decltype(a<BoardLink&>().advance(a<::palestra::pads::Milliseconds>())), ::ResultOf<void (::palestra::pads::Milliseconds)>>);
static_assert(same<decltype(a<BoardLink&>().receive(a<std::string_view>())), ::ResultOf<void (std::string_view)>>);
static_assert(same<decltype(a<BoardLink&>().release_all()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<BoardLink&>().take_output()), ::ResultOf<std::string ()>>);
static_assert(same<decltype(a<BoardLink&>().take_events()), ::ResultOf<std::vector<PadEvent> ()>>);
static_assert(same<decltype(a<const BoardLink&>().is_listening()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const BoardLink&>().has_spoken()), ::ResultOf<bool ()>>);
}
}
namespace palestra {
namespace pads {
static_assert(sizeof(Tally) > 0);
static_assert(same<decltype(a<Tally&>().add_hit(a<::palestra::pads::Milliseconds>())), ::ResultOf<void (::palestra::pads::Milliseconds)>>);
static_assert(same<decltype(a<Tally&>().add_miss()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<const Tally&>().hits()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Tally&>().misses()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Tally&>().streak()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Tally&>().best_streak()), ::ResultOf<int ()>>);
static_assert(same<decltype(a<const Tally&>().reactions()), ::ResultOf<const std::vector<Milliseconds> &()>>);
static_assert(same<decltype(a<const Tally&>().best_reaction()), ::ResultOf<std::optional<Milliseconds> ()>>);
static_assert(same<decltype(a<const Tally&>().mean_reaction()), ::ResultOf<std::optional<Milliseconds> ()>>);
}
}
namespace palestra {
namespace pads {
static_assert(static_cast<long>(Mode::classic) == 0);
static_assert(static_cast<long>(Mode::arcade) == 1);
static_assert(mode_names.size() >= 2);
static_assert(static_cast<long>(Phase::standby) == 0);
static_assert(static_cast<long>(Phase::waiting) == 1);
static_assert(static_cast<long>(Phase::correct) == 2);
static_assert(static_cast<long>(Phase::wrong) == 3);
static_assert(static_cast<long>(Phase::finished) == 4);
static_assert(phase_names.size() >= 5);
static_assert(same<decltype(classic_feedback_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(rebound_time), const ::palestra::pads::Milliseconds>);
namespace arcade {
static_assert(same<decltype(game_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(hit_feedback_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(miss_feedback_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(finished_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(time_limit(a<int>())), ::ResultOf<::palestra::pads::Milliseconds (int)>>);
}
static_assert(sizeof(Settings) > 0);
static_assert(same<decltype(Settings::mode), ::palestra::pads::Mode>);
static_assert(same<decltype(Settings::idle_limit), ::palestra::pads::Milliseconds>);
static_assert(offsetof(Settings, mode) == 0);
static_assert(ADJOINS(Settings, mode, idle_limit));
static_assert(sizeof(Countdown) > 0);
static_assert(same<decltype(Countdown::left), ::palestra::pads::Milliseconds>);
static_assert(same<decltype(Countdown::total), ::palestra::pads::Milliseconds>);
static_assert(offsetof(Countdown, left) == 0);
static_assert(ADJOINS(Countdown, left, total));
static_assert(sizeof(Game) > 0);
static_assert(same<decltype(a<Game&>().advance(a<::palestra::pads::Milliseconds>())), ::ResultOf<void (::palestra::pads::Milliseconds)>>);
static_assert(same<decltype(a<Game&>().press(a<::palestra::pads::Pad>())), ::ResultOf<void (::palestra::pads::Pad)>>);
static_assert(same<decltype(a<Game&>().release(a<::palestra::pads::Pad>())), ::ResultOf<void (::palestra::pads::Pad)>>);
static_assert(same<decltype(a<Game&>().key_down(a<char32_t>())), ::ResultOf<void (char32_t)>>);
static_assert(same<decltype(a<Game&>().key_up(a<char32_t>())), ::ResultOf<void (char32_t)>>);
static_assert(same<decltype(a<Game&>().release_all()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Game&>().start()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Game&>().stop()), ::ResultOf<void ()>>);
static_assert(same<decltype(a<Game&>().set_idle_limit(a<::palestra::pads::Milliseconds>())), ::ResultOf<void (::palestra::pads::Milliseconds)>>);
static_assert(same<decltype(a<const Game&>().settings()), ::ResultOf<const ::palestra::pads::Settings &()>>);
static_assert(same<decltype(a<const Game&>().phase()), ::ResultOf<::palestra::pads::Phase ()>>);
static_assert(same<decltype(a<const Game&>().target()), ::ResultOf<std::optional<Pad> ()>>);
static_assert(same<decltype(a<const Game&>().is_held(a<::palestra::pads::Pad>())), ::ResultOf<bool (::palestra::pads::Pad)>>);
static_assert(same<decltype(a<const Game&>().was_too_slow()), ::ResultOf<bool ()>>);
static_assert(same<decltype(a<const Game&>().lights()), ::ResultOf<::palestra::pads::Lights ()>>);
static_assert(same<decltype(a<const Game&>().track()), ::ResultOf<::palestra::pads::Track ()>>);
static_assert(same<decltype(a<const Game&>().time_in_phase()), ::ResultOf<::palestra::pads::Milliseconds ()>>);
static_assert(same<decltype(a<const Game&>().time_to_next_change()), ::ResultOf<std::optional<Milliseconds> ()>>);
static_assert(same<decltype(a<const Game&>().phase_countdown()), ::ResultOf<std::optional<Countdown> ()>>);
static_assert(same<decltype(a<const Game&>().game_countdown()), ::ResultOf<std::optional<Countdown> ()>>);
static_assert(same<decltype(a<const Game&>().tally()), ::ResultOf<const ::palestra::pads::Tally &()>>);
static_assert(same<decltype(a<Game&>().take_result()), ::ResultOf<std::optional<Tally> ()>>);
}
}
namespace palestra {
namespace pads {
namespace music {
static_assert(same<decltype(sample_rate), const int>);
static_assert(sizeof(Instrument) > 0);
static_assert(same<decltype(Instrument::harmonics), std::vector<float>>);
static_assert(same<decltype(Instrument::attack_seconds), float>);
static_assert(same<decltype(Instrument::decay_seconds), float>);
static_assert(same<decltype(Instrument::release_seconds), float>);
static_assert(same<decltype(Instrument::detune), float>);
static_assert(same<decltype(Instrument::drive), float>);
static_assert(offsetof(Instrument, harmonics) == 0);
static_assert(ADJOINS(Instrument, harmonics, attack_seconds));
static_assert(ADJOINS(Instrument, attack_seconds, decay_seconds));
static_assert(ADJOINS(Instrument, decay_seconds, release_seconds));
static_assert(ADJOINS(Instrument, release_seconds, detune));
static_assert(ADJOINS(Instrument, detune, drive));
static_assert(static_cast<long>(Drum::kick) == 0);
static_assert(static_cast<long>(Drum::snare) == 1);
static_assert(static_cast<long>(Drum::hat) == 2);
static_assert(sizeof(Loop) > 0);
static_assert(same<decltype(a<Loop&>().play(a<const ::palestra::pads::music::Instrument &>(), a<float>(), a<std::string_view>(), a<int>())), ::ResultOf<void (const ::palestra::pads::music::Instrument &, float, std::string_view, int)>>);
static_assert(same<decltype(a<Loop&>().play(a<const ::palestra::pads::music::Instrument &>(), a<float>(), a<std::string_view>())), ::ResultOf<void (const ::palestra::pads::music::Instrument &, float, std::string_view, int)>>);
static_assert(same<decltype(a<Loop&>().beat(a<::palestra::pads::music::Drum>(), a<float>(), a<std::string_view>())), ::ResultOf<void (::palestra::pads::music::Drum, float, std::string_view)>>);
static_assert(same<decltype(a<Loop&>().echo(a<int>(), a<float>())), ::ResultOf<void (int, float)>>);
static_assert(same<decltype(a<const Loop&>().finish(a<float>())), ::ResultOf<std::vector<std::int16_t> (float)>>);
}
}
}
namespace palestra {
namespace pads {
namespace music {
static_assert(same<decltype(cross_fade_time), const ::palestra::pads::Milliseconds>);
static_assert(same<decltype(synthesise(a<::palestra::pads::Track>())), ::ResultOf<std::vector<std::int16_t> (::palestra::pads::Track)>>);
static_assert(same<decltype(gain_of_volume(a<int>())), ::ResultOf<float (int)>>);
}
}
}
namespace palestra {
namespace pads {
namespace protocol {
static_assert(same<decltype(version), const int>);
static_assert(same<decltype(automatic_port), const std::string_view>);
static_assert(same<decltype(no_port), const std::string_view>);
static_assert(sizeof(Claim) > 0);
static_assert(same<decltype(Claim::force), bool>);
static_assert(offsetof(Claim, force) == 0);
static_assert(sizeof(Release) > 0);
static_assert(sizeof(ShowLights) > 0);
static_assert(same<decltype(ShowLights::lights), ::palestra::pads::Lights>);
static_assert(offsetof(ShowLights, lights) == 0);
static_assert(sizeof(PlayMusic) > 0);
static_assert(same<decltype(PlayMusic::track), std::optional<Track>>);
static_assert(offsetof(PlayMusic, track) == 0);
static_assert(sizeof(SetVolume) > 0);
static_assert(same<decltype(SetVolume::percent), int>);
static_assert(offsetof(SetVolume, percent) == 0);
static_assert(sizeof(ChoosePort) > 0);
static_assert(same<decltype(ChoosePort::choice), std::string>);
static_assert(offsetof(ChoosePort, choice) == 0);
static_assert(sizeof(ListPorts) > 0);
static_assert(sizeof(Ping) > 0);
static_assert(same<Command, std::variant<Claim, Release, ShowLights, PlayMusic, SetVolume, ChoosePort, ListPorts, Ping>>);
static_assert(static_cast<long>(Control::nobody) == 0);
static_assert(static_cast<long>(Control::you) == 1);
static_assert(static_cast<long>(Control::other) == 2);
static_assert(control_names.size() >= 3);
static_assert(static_cast<long>(BoardState::off) == 0);
static_assert(static_cast<long>(BoardState::searching) == 1);
static_assert(static_cast<long>(BoardState::several) == 2);
static_assert(static_cast<long>(BoardState::starting) == 3);
static_assert(static_cast<long>(BoardState::ready) == 4);
static_assert(static_cast<long>(BoardState::unplugged) == 5);
static_assert(static_cast<long>(BoardState::busy) == 6);
static_assert(static_cast<long>(BoardState::denied) == 7);
static_assert(static_cast<long>(BoardState::failed) == 8);
static_assert(board_state_names.size() >= 9);
static_assert(sizeof(Port) > 0);
static_assert(same<decltype(Port::path), std::string>);
static_assert(same<decltype(Port::name), std::string>);
static_assert(same<decltype(Port::usb_id), std::string>);
static_assert(same<decltype(Port::serial_number), std::string>);
static_assert(same<decltype(a<const Port&>().operator==(a<const ::palestra::pads::protocol::Port &>())), ::ResultOf<bool (const ::palestra::pads::protocol::Port &)>>);
static_assert(offsetof(Port, path) == 0);
static_assert(ADJOINS(Port, path, name));
static_assert(ADJOINS(Port, name, usb_id));
static_assert(ADJOINS(Port, usb_id, serial_number));
static_assert(sizeof(BoardStatus) > 0);
static_assert(same<decltype(BoardStatus::choice), std::string>);
static_assert(same<decltype(BoardStatus::state), ::palestra::pads::protocol::BoardState>);
static_assert(same<decltype(BoardStatus::path), std::string>);
static_assert(same<decltype(BoardStatus::detail), std::string>);
static_assert(same<decltype(BoardStatus::reports_presses), bool>);
static_assert(same<decltype(BoardStatus::ports), std::vector<Port>>);
static_assert(same<decltype(a<const BoardStatus&>().operator==(a<const ::palestra::pads::protocol::BoardStatus &>())), ::ResultOf<bool (const ::palestra::pads::protocol::BoardStatus &)>>);
static_assert(offsetof(BoardStatus, choice) == 0);
static_assert(ADJOINS(BoardStatus, choice, state));
static_assert(ADJOINS(BoardStatus, state, path));
static_assert(ADJOINS(BoardStatus, path, detail));
static_assert(ADJOINS(BoardStatus, detail, reports_presses));
static_assert(ADJOINS(BoardStatus, reports_presses, ports));
static_assert(sizeof(Hello) > 0);
static_assert(same<decltype(Hello::protocol), int>);
static_assert(same<decltype(Hello::release), std::string>);
static_assert(offsetof(Hello, protocol) == 0);
static_assert(ADJOINS(Hello, protocol, release));
static_assert(sizeof(Status) > 0);
static_assert(same<decltype(Status::control), ::palestra::pads::protocol::Control>);
static_assert(same<decltype(Status::board), ::palestra::pads::protocol::BoardStatus>);
static_assert(same<decltype(Status::has_audio), bool>);
static_assert(offsetof(Status, control) == 0);
static_assert(ADJOINS(Status, control, board));
static_assert(ADJOINS(Status, board, has_audio));
static_assert(sizeof(Pong) > 0);
static_assert(sizeof(Error) > 0);
static_assert(same<decltype(Error::message), std::string>);
static_assert(offsetof(Error, message) == 0);
static_assert(same<Report, std::variant<Hello, Status, PadEvent, Pong, Error>>);
static_assert(same<decltype(encode(a<const ::palestra::pads::protocol::Command &>())), ::ResultOf<std::string (const ::palestra::pads::protocol::Command &)>>);
static_assert(same<decltype(encode(a<const ::palestra::pads::protocol::Report &>())), ::ResultOf<std::string (const ::palestra::pads::protocol::Report &)>>);
static_assert(same<decltype(decode_command(a<std::string_view>())), ::ResultOf<::palestra::pads::protocol::Command (std::string_view)>>);
static_assert(same<decltype(decode_report(a<std::string_view>())), ::ResultOf<::palestra::pads::protocol::Report (std::string_view)>>);
}
}
}
namespace palestra {
namespace pads {
static_assert(same<decltype(top_ten_size), const std::size_t>);
static_assert(same<decltype(max_player_name_characters), const std::size_t>);
static_assert(sizeof(HighScore) > 0);
static_assert(same<decltype(HighScore::name), std::string>);
static_assert(same<decltype(HighScore::date), std::string>);
static_assert(same<decltype(HighScore::hits), int>);
static_assert(same<decltype(HighScore::misses), int>);
static_assert(same<decltype(HighScore::best_streak), int>);
static_assert(same<decltype(HighScore::best_reaction), ::palestra::pads::Milliseconds>);
static_assert(same<decltype(HighScore::mean_reaction), ::palestra::pads::Milliseconds>);
static_assert(same<decltype(a<const HighScore&>().operator==(a<const ::palestra::pads::HighScore &>())), ::ResultOf<bool (const ::palestra::pads::HighScore &)>>);
static_assert(offsetof(HighScore, name) == 0);
static_assert(ADJOINS(HighScore, name, date));
static_assert(ADJOINS(HighScore, date, hits));
static_assert(ADJOINS(HighScore, hits, misses));
static_assert(ADJOINS(HighScore, misses, best_streak));
static_assert(ADJOINS(HighScore, best_streak, best_reaction));
static_assert(ADJOINS(HighScore, best_reaction, mean_reaction));
static_assert(sizeof(TopTen) > 0);
static_assert(same<decltype(TopTen::format), const std::string_view>);
static_assert(same<decltype(TopTen::version), const int>);
static_assert(same<decltype(TopTen::read(a<::palestra::JsonView>())), ::ResultOf<::palestra::pads::TopTen (::palestra::JsonView)>>);
static_assert(same<decltype(a<const TopTen&>().write()), ::ResultOf<::palestra::Json ()>>);
static_assert(same<decltype(a<TopTen&>().add(a<::palestra::pads::Mode>(), a<const ::palestra::pads::Tally &>(), a<std::string_view>(), a<std::string_view>())), ::ResultOf<std::optional<int> (::palestra::pads::Mode, const ::palestra::pads::Tally &, std::string_view, std::string_view)>>);
static_assert(same<decltype(a<TopTen&>().clear(a<::palestra::pads::Mode>())), ::ResultOf<void (::palestra::pads::Mode)>>);
static_assert(same<decltype(a<const TopTen&>().of(a<::palestra::pads::Mode>())), ::ResultOf<const std::vector<HighScore> &(::palestra::pads::Mode)>>);
}
}
