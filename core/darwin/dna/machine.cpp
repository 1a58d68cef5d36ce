#include "core/darwin/dna/machine.hpp"

#include "core/darwin/dna/native_code.hpp"

namespace palestra::darwin {
namespace {

/// Stops the compiler from turning a jump into a conditional move, after which every step would have to wait
/// for the memory that the test reads.
inline void keep_branch() {
  asm volatile("");
}

}  // namespace

void Machine::shuffle(Op op) {
  switch (op) {
    case Op::clear: return numbers_.clear();
    case Op::swap: return numbers_.swap();
    case Op::over: return numbers_.over();
    case Op::clearbool: return truths_.clear();
    case Op::swapbool: return truths_.swap();
    case Op::overbool: return truths_.over();
    default:
      if (truths_.depth() > 0) truths_.push(truths_.top());
  }
}

inline Charge Machine::modify(Op op, int address, int value, const Thinker& thinker) {
  Cell& target = thinker.memory[address];
  target = op == Op::store ? wrap_value(value) : stored_value(op, target, value, thinker.random);
  thinker.tie_marks |= tie_mark(op, address);
  return op == Op::store ? Charge::store : word_of(op).charge;
}

inline std::optional<Charge> Machine::modify_from_stack(Op op, const Thinker& thinker) {
  const int number = numbers_.pop();
  const int operand = takes_value(op) && (number != 0 || !leaves_value(op)) ? numbers_.pop() : 0;
  if (number == 0) return std::nullopt;
  return modify(op, address_of(number), operand, thinker);
}

inline int Machine::use_stacks(Code code, const Instruction& step, int value) {
  switch (code) {
    case Code::pop_number: return numbers_.pop();
    case Code::pop_truth: return truths_.pop();
    case Code::peek_truth: return truths_.top();
    case Code::push_number: numbers_.push(value); break;
    case Code::push_truth: truths_.push(value); break;
    default: shuffle(static_cast<Op>(step.target));
  }
  return 0;
}

template <Code code>
int Machine::perform(NativeRun* run, int index, int value) {
  const Instruction& step = run->code[index];
  const auto op = static_cast<Op>(step.left);
  std::optional<Charge> charge;
  switch (code) {
    case Code::rnd: return random_up_to(value, run->thinker->random);
    case Code::modify: charge = modify(op, address_of(run->address), value, *run->thinker); break;
    case Code::modify_from_stack: charge = run->machine->modify_from_stack(op, *run->thinker); break;
    default: return run->machine->use_stacks(code, step, value);
  }
  if (charge) run->bill += run->weights[static_cast<int>(*charge)];
  return charge ? 1 : 0;
}

Machine::NativeStep Machine::native_step(Code code) {
  switch (code) {
    case Code::rnd: return perform<Code::rnd>;
    case Code::modify: return perform<Code::modify>;
    case Code::modify_from_stack: return perform<Code::modify_from_stack>;
    case Code::push_number: return perform<Code::push_number>;
    case Code::push_truth: return perform<Code::push_truth>;
    case Code::pop_number: return perform<Code::pop_number>;
    case Code::pop_truth: return perform<Code::pop_truth>;
    case Code::peek_truth: return perform<Code::peek_truth>;
    default: return perform<Code::shuffle>;
  }
}

inline void Machine::prepare(const Genome& genome) {
  if (trace_.size() < genome.tokens.size()) trace_.resize(genome.tokens.size());
  if (std::ssize(registers_) < genome.program.registers) registers_.resize(genome.program.registers);
  numbers_.clear();
  truths_.clear();
}

// The sanitizer would look for a type's mark in front of the native code.
#ifdef __clang__
__attribute__((no_sanitize("function")))
#endif
std::int64_t
Machine::run(const Genome& genome, const Thinker& thinker, const ChargeWeights& weights) {
  const Program& program = genome.program;
  const NativeCode::Entry entry =
      program.native ? program.native->entry_for(program, runs_before_translation) : nullptr;
  if (entry == nullptr) return interpret(genome, thinker, weights);

  prepare(genome);
  const std::int64_t standing =
      genome.standing_comparisons * std::int64_t{weights[static_cast<int>(Charge::comparison)]};
  NativeRun run{.memory = thinker.memory.data(),
                .registers = registers_.data(),
                .trace = trace_.data(),
                .weights = weights.data(),
                .bill = standing,
                .position = thinker.position,
                .machine = this,
                .code = program.code.data(),
                .thinker = &thinker};
  const std::int64_t bill = entry(&run);
  trace_size_ = run.trace - trace_.data();
  return bill + run.bill;
}

std::int64_t Machine::interpret(const Genome& genome, const Thinker& thinker, const ChargeWeights& weights) {
  prepare(genome);
  Cell* const memory = thinker.memory.data();
  int* const registers = registers_.data();
  const Instruction* next = genome.program.code.data();
  std::uint16_t* trace = trace_.data();
  const auto weight = [&](Charge charge) { return std::int64_t{weights[static_cast<int>(charge)]}; };
  std::int64_t bill = genome.standing_comparisons * weight(Charge::comparison);
  int accumulator = 0;
  int address = 0;

  while (true) {
    // Nearly half of all steps are these, and they come in runs.
    while (next->code == Code::if_cell_in_range) {
      if (static_cast<std::uint16_t>(memory[next->left] - next->right) <= next->slot) {
        keep_branch();
        next += next->target;
      }
      ++next;
    }

    const Instruction& step = *next++;
    const auto a = [&] { return (accumulator & step.keep) + memory[step.left]; };
    const auto b = [&] { return memory[step.right] + registers[step.slot] + step.constant; };
    const auto value = [&]() __attribute__((always_inline)) {
      return (accumulator & step.keep) + b();
    };
    const auto jump_if = [&](bool taken) {
      if (!taken) return;
      keep_branch();
      next += step.target;
    };
    const auto wrote = [&](Charge charge) {
      bill += weight(charge);
      *trace++ = static_cast<std::uint16_t>(step.target);
    };

    switch (step.code) {
      case Code::load: accumulator = b(); break;
      case Code::save: registers[step.target] = value(); break;
      case Code::add: accumulator = add_numbers(a(), b()); break;
      case Code::sub: accumulator = add_numbers(a(), -b()); break;
      case Code::mult: accumulator = multiply_numbers(a(), b()); break;
      case Code::div: accumulator = divide_numbers(a(), b()); break;
      case Code::mod: accumulator = b() == 0 ? 0 : a() % b(); break;
      case Code::ceil:
        accumulator = std::min(a(), b());
        if (!is_small(accumulator)) accumulator = calculate(Op::debugint, accumulator, 0, 0, {});
        break;
      case Code::floor: accumulator = std::max(a(), b()); break;
      case Code::sgn: accumulator = sign_of(a()); break;
      case Code::abs: accumulator = std::abs(a()); break;
      case Code::negate: accumulator = -a(); break;
      case Code::fetch: accumulator = memory[address_of(a())]; break;
      case Code::rnd: accumulator = random_up_to(value(), thinker.random); break;
      case Code::calculate:
        accumulator = calculate(static_cast<Op>(step.target), a(), b(), 0, thinker.position);
        break;
      case Code::calculate_three:
        accumulator =
            calculate(static_cast<Op>(step.target), a(), registers[step.slot], registers[step.constant], {});
        break;
      case Code::if_less: jump_if(a() < b()); break;
      case Code::if_at_least: jump_if(a() >= b()); break;
      case Code::if_greater: jump_if(a() > b()); break;
      case Code::if_at_most: jump_if(a() <= b()); break;
      case Code::if_equal: jump_if(a() == b()); break;
      case Code::if_unequal: jump_if(a() != b()); break;
      case Code::jump: jump_if(true); break;
      case Code::enter_body:
        bill += step.constant * weight(Charge::comparison);
        *trace++ = static_cast<std::uint16_t>(step.target);
        [[fallthrough]];
      case Code::set_gene: memory[cell::thisgene] = static_cast<Cell>(step.left); break;
      case Code::store:
        memory[step.left] = wrap_value(value());
        wrote(Charge::store);
        break;
      case Code::address:
        address = value();
        if (address != 0) {
          address = address_of(address);
        } else {
          jump_if(true);
        }
        break;
      case Code::modify: wrote(modify(static_cast<Op>(step.left), address, value(), thinker)); break;
      case Code::modify_from_stack:
        if (const auto charge = modify_from_stack(static_cast<Op>(step.left), thinker)) wrote(*charge);
        break;
      case Code::push_number:
      case Code::push_truth:
      case Code::pop_number:
      case Code::pop_truth:
      case Code::peek_truth:
      case Code::shuffle: accumulator = use_stacks(step.code, step, value()); break;
      case Code::finish: trace_size_ = trace - trace_.data(); return bill;
      default: __builtin_unreachable();
    }
  }
}

}  // namespace palestra::darwin
