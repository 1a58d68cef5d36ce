#include "tests/core/darwin/plain/plain.hpp"

namespace palestra::darwin::plain {
namespace {

class Interpreter {
 public:
  Interpreter(const Thinker& thinker, const Tariff& tariff, float energy)
      : thinker_(thinker), tariff_(tariff), energy_(energy) {}

  float run(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
      if (is_flow(token.op)) {
        flow(token.op);
      } else if (mode_ != Mode::skip && !is_store(token.op)) {
        compute(token);
      } else if (mode_ != Mode::body || truths_.top() == 0 || !store(token.op)) {
        continue;
      }
      const float price = tariff_.words[static_cast<int>(words_[static_cast<int>(token.op)].charge)];
      if (price != 0) energy_ -= price;
    }
    return energy_;
  }

 private:
  enum class Mode { skip, test, body };

  bool take_verdict() {
    bool verdict = true;
    while (truths_.depth() > 0) verdict = truths_.pop() != 0 && verdict;
    return verdict;
  }

  void flow(Op op) {
    const bool testing = mode_ == Mode::test;
    const bool verdict = !testing || take_verdict();
    if (op == Op::cond || (op != Op::stop && !testing)) ++gene_;
    thinker_.memory[cell::thisgene] = static_cast<Cell>(gene_);
    const bool runs = op == Op::start ? verdict : op == Op::otherwise && (testing ? !verdict : start_failed_);
    start_failed_ = op == Op::start && !verdict;
    mode_ = op == Op::cond ? Mode::test : runs ? Mode::body : Mode::skip;
    if (op == Op::cond) truths_.clear();
  }

  bool store(Op op) {
    const int number = numbers_.pop();
    if (number == 0 && leaves_value(op)) return false;
    const int value = takes_value(op) ? numbers_.pop() : 0;
    if (number == 0) return false;
    Cell& target = thinker_.memory[address_of(number)];
    target = stored_value(op, target, value, thinker_.random);
    thinker_.tie_marks |= tie_mark(op, address_of(number));
    return true;
  }

  void compute(const Token& token) {
    switch (token.op) {
      case Op::number: return numbers_.push(token.value);
      case Op::read: return numbers_.push(thinker_.memory[address_of(token.value)]);
      case Op::fetch: return numbers_.push(thinker_.memory[address_of(numbers_.pop())]);
      case Op::rnd: return numbers_.push(random_up_to(numbers_.pop(), thinker_.random));
      case Op::add: return numbers_.push(add_numbers(numbers_.pop(), numbers_.pop()));
      case Op::mult: return numbers_.push(multiply_numbers(numbers_.pop(), numbers_.pop()));
      case Op::equal: return truths_.push(numbers_.pop() == numbers_.pop() ? 1 : 0);  // NOLINT: two pops
      case Op::dup: numbers_.push(numbers_.pop()); return numbers_.push(numbers_.top());
      case Op::drop: numbers_.pop(); return;
      case Op::clear: return numbers_.clear();
      case Op::swap: return numbers_.swap();
      case Op::over: return numbers_.over();
      case Op::both: return truths_.push(truths_.pop() & truths_.pop());      // NOLINT: two pops
      case Op::either: return truths_.push(truths_.pop() | truths_.pop());    // NOLINT: two pops
      case Op::just_one: return truths_.push(truths_.pop() ^ truths_.pop());  // NOLINT: two pops
      case Op::opposite: return truths_.push(1 - truths_.pop());
      case Op::yes: return truths_.push(1);
      case Op::no: return truths_.push(0);
      case Op::dropbool: truths_.pop(); return;
      case Op::clearbool: return truths_.clear();
      case Op::debugbool: return truths_.push(truths_.pop());
      case Op::dupbool: return truths_.depth() > 0 ? truths_.push(truths_.top()) : void();
      case Op::swapbool: return truths_.swap();
      case Op::overbool: return truths_.over();
      default: break;
    }
    const int operands = words_[static_cast<int>(token.op)].operands;
    const int c = operands > 2 ? numbers_.pop() : 0;
    const int b = operands > 1 ? numbers_.pop() : 0;
    const int a = numbers_.pop();
    const int result =
        token.op == Op::sub ? add_numbers(a, -b) : calculate(token.op, a, b, c, thinker_.position);
    is_comparison(token.op) ? truths_.push(result) : numbers_.push(result);
  }

  const Thinker& thinker_;
  const Tariff& tariff_;
  std::span<const Word> words_ = words();
  float energy_;
  Mode mode_ = Mode::skip;
  bool start_failed_ = false;
  int gene_ = 0;
  DnaStack<0> numbers_;
  DnaStack<1> truths_;
};

}  // namespace

void interpret(std::span<const Token> tokens, const Thinker& thinker, const Tariff& tariff, float& energy) {
  energy = Interpreter(thinker, tariff, energy).run(tokens);
}

}  // namespace palestra::darwin::plain
