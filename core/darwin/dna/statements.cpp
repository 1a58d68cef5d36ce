#include "core/darwin/dna/statements.hpp"

#include <algorithm>

#include "core/darwin/dna/operators.hpp"

namespace palestra::darwin {
namespace {

/// A larger tree is worked out at once, which bounds the recursion and the registers.
constexpr int max_tree_size = 200;
/// A larger tree is not worth computing twice when `dup` copies it.
constexpr int max_copied_size = 3;

/// Runs the tokens on stacks of trees. These entries lie on top of the real stack, which gets them only when
/// the compiler loses track: at the end of a block, and at a store that may or may not take its operands.
class Lowering {
 public:
  /// A `literal` lowering puts every result on the real stack, and so overflows just as the tokens would.
  Lowering(const Genome& genome, bool literal) : genome_(genome), literal_(literal) {
    for (int index = 0; index < std::ssize(genome.blocks); ++index) lower_block(index);
  }

  Statements statements;
  /// The most trees that waited above a real stack.
  int most_pending = 0;

 private:
  using Kind = Statement::Kind;

  struct Stack {
    StackId id;
    int when_empty;
    std::vector<NodeId> pending;
    bool real_is_empty = true;
  };

  NodeId make(const Node& node) {
    statements.nodes.push_back(node);
    return static_cast<NodeId>(statements.nodes.size()) - 1;
  }
  const Node& node(NodeId id) const { return statements.nodes[id]; }
  NodeId constant(int value) { return make({.value = value}); }
  NodeId cell_at(int number) {
    return make({.kind = Node::Kind::cell, .reads_memory = true, .value = address_of(number)});
  }
  bool is_constant(NodeId id) const { return node(id).kind == Node::Kind::constant; }
  void emit(const Statement& statement) { statements.list.push_back(statement); }

  NodeId into_temporary(Statement statement) {
    statement.result = make({.kind = Node::Kind::temporary});
    emit(statement);
    return statement.result;
  }

  /// Works a tree out now. `stack` says whether it is a number or a truth.
  NodeId settle(NodeId id, const Stack& stack) {
    if (is_constant(id) || node(id).kind == Node::Kind::temporary) return id;
    return into_temporary({.kind = Kind::assign, .stack = stack.id, .value = id});
  }

  NodeId operation(Op op, NodeId a, NodeId b = no_node, NodeId c = no_node) {
    Node result{.kind = Node::Kind::operation, .op = op, .reads_memory = op == Op::fetch};
    result.operands = {a, b, c};
    bool known = op != Op::angle && op != Op::dist;
    std::array<int, 3> values{};
    for (int i = 0; i < 3 && result.operands[i] != no_node; ++i) {
      const Node& operand = node(result.operands[i]);
      known = known && operand.kind == Node::Kind::constant;
      values[i] = operand.value;
      result.size += operand.size;
      result.reads_memory = result.reads_memory || operand.reads_memory;
    }
    if (!known) return make(result);
    return op == Op::fetch ? cell_at(values[0])
                           : constant(calculate(op, values[0], values[1], values[2], {}));
  }

  void push(Stack& stack, NodeId id) {
    stack.pending.push_back(node(id).size > max_tree_size ? settle(id, stack) : id);
    if (stack.pending.size() > stack_capacity) stack.pending.erase(stack.pending.begin());
    most_pending = std::max(most_pending, static_cast<int>(stack.pending.size()));
  }

  NodeId pop(Stack& stack) {
    if (stack.pending.empty()) {
      if (stack.real_is_empty) return constant(stack.when_empty);
      return into_temporary({.kind = Kind::pop, .stack = stack.id});
    }
    const NodeId id = stack.pending.back();
    stack.pending.pop_back();
    return id;
  }

  void flush(Stack& stack) {
    for (const NodeId id : stack.pending) emit({.kind = Kind::push, .stack = stack.id, .value = id});
    stack.real_is_empty = stack.real_is_empty && stack.pending.empty();
    stack.pending.clear();
  }

  void clear(Stack& stack) {
    const Op op = stack.id == StackId::numbers ? Op::clear : Op::clearbool;
    if (!stack.real_is_empty) emit({.kind = Kind::shuffle, .stack = stack.id, .op = op});
    stack.pending.clear();
    stack.real_is_empty = true;
  }

  void copy_entry(Stack& stack, std::size_t from_top) {
    NodeId& entry = stack.pending[stack.pending.size() - 1 - from_top];
    if (node(entry).size > max_copied_size) entry = settle(entry, stack);
    push(stack, entry);
  }

  /// `swap`, `over` and `dupbool` have rules of their own for a short stack.
  void shuffle(Stack& stack, Op op) {
    std::vector<NodeId>& pending = stack.pending;
    const std::size_t needed = op == Op::dupbool ? 1 : 2;
    const bool swaps = op == Op::swap || op == Op::swapbool;
    if (pending.size() >= needed) {
      swaps ? std::swap(pending.back(), pending[pending.size() - 2]) : copy_entry(stack, needed - 1);
    } else if (!stack.real_is_empty) {
      flush(stack);
      emit({.kind = Kind::shuffle, .stack = stack.id, .op = op});
    } else if (!swaps && !pending.empty()) {
      push(stack, constant(stack.when_empty));
    }
  }

  /// A store is about to change memory under the trees that wait.
  void settle_reads(Stack& stack) {
    for (NodeId& id : stack.pending) {
      if (node(id).reads_memory) id = settle(id, stack);
    }
  }

  NodeId take_gate() {
    settle_reads(truths_);
    if (!truths_.pending.empty()) return truths_.pending.back() = settle(truths_.pending.back(), truths_);
    if (truths_.real_is_empty) return constant(1);
    return into_temporary({.kind = Kind::peek, .stack = StackId::truths});
  }

  void lower_store(Op op, int position) {
    Statement store{.kind = Kind::store_from_stack, .op = op, .gate = take_gate(), .position = position};
    if (is_constant(store.gate) && node(store.gate).value == 0) return;
    if (std::ssize(numbers_.pending) < word_of(op).operands) {
      flush(numbers_);
      return emit(store);
    }
    store.address = pop(numbers_);
    if (takes_value(op)) store.value = pop(numbers_);
    if (is_constant(store.gate) && is_constant(store.address) && node(store.address).value != 0) {
      store.kind = Kind::store;
      settle_reads(numbers_);
    } else {
      store.kind = Kind::store_with_leftovers;
      flush(numbers_);
      numbers_.real_is_empty = false;
    }
    emit(store);
  }

  void lower_calculation(Op op) {
    std::array<NodeId, 3> operands{no_node, no_node, no_node};
    for (int i = word_of(op).operands - 1; i >= 0; --i) operands[i] = pop(numbers_);
    push(is_comparison(op) ? truths_ : numbers_, operation(op, operands[0], operands[1], operands[2]));
  }

  void lower_word(const Token& token) {
    switch (token.op) {
      case Op::number: return push(numbers_, constant(token.value));
      case Op::read: return push(numbers_, cell_at(token.value));
      case Op::rnd: return push(numbers_, into_temporary({.kind = Kind::random, .value = pop(numbers_)}));
      case Op::dup: push(numbers_, pop(numbers_)); return copy_entry(numbers_, 0);
      case Op::drop: pop(numbers_); return;
      case Op::clear: return clear(numbers_);
      case Op::swap:
      case Op::over: return shuffle(numbers_, token.op);
      case Op::debugbool: return push(truths_, pop(truths_));
      case Op::both:
      case Op::either:
      case Op::just_one: {
        const NodeId second = pop(truths_);
        return push(truths_, operation(token.op, pop(truths_), second));
      }
      case Op::opposite: return push(truths_, operation(token.op, pop(truths_)));
      case Op::yes: return push(truths_, constant(1));
      case Op::no: return push(truths_, constant(0));
      case Op::dropbool: pop(truths_); return;
      case Op::clearbool: return clear(truths_);
      case Op::dupbool:
      case Op::swapbool:
      case Op::overbool: return shuffle(truths_, token.op);
      default: return lower_calculation(token.op);
    }
  }

  void lower_words(const Block& block) {
    const bool testing = block.kind == Block::Kind::test;
    for (int at = block.tokens.first + 1; at < block.tokens.end; ++at) {
      const Token& token = genome_.tokens[at];
      if (!is_store(token.op)) {
        lower_word(token);
      } else if (!testing) {
        lower_store(token.op, at);
      }
      if (literal_) flush(numbers_);
      if (literal_ && !testing) flush(truths_);
    }
    flush(numbers_);
  }

  void lower_test(int index) {
    const Block& block = genome_.blocks[index];
    const auto may_read_gene = [](const Token& token) {
      return token.op == Op::fetch || (token.op == Op::read && address_of(token.value) == cell::thisgene);
    };
    const auto tokens = genome_.tokens.begin();
    if (std::any_of(tokens + block.tokens.first, tokens + block.tokens.end, may_read_gene)) {
      emit({.kind = Kind::set_gene, .position = index});
    }
    clear(truths_);
    lower_words(block);
    verdict_ = pop(truths_);
    while (!truths_.pending.empty()) verdict_ = operation(Op::both, pop(truths_), verdict_);
    const bool has_alternative =
        index + 2 < std::ssize(genome_.blocks) && genome_.blocks[index + 2].kind == Block::Kind::alternative;
    if (has_alternative) verdict_ = settle(verdict_, truths_);
  }

  void lower_body(int index, NodeId gate) {
    if (is_constant(gate) && node(gate).value == 0) return;
    const std::array<bool, 2> were_empty{numbers_.real_is_empty, truths_.real_is_empty};
    emit({.kind = Kind::open_body, .gate = gate, .position = index});
    lower_words(genome_.blocks[index]);
    flush(truths_);
    emit({.kind = Kind::close_body, .gate = gate});
    if (is_constant(gate)) return;
    numbers_.real_is_empty = numbers_.real_is_empty && were_empty[0];
    truths_.real_is_empty = truths_.real_is_empty && were_empty[1];
  }

  void lower_block(int index) {
    // Every flow word sets `thisgene`, but only the last one, and those whose blocks run, can be seen to.
    if (index + 1 == std::ssize(genome_.blocks)) emit({.kind = Kind::set_gene, .position = index});
    switch (genome_.blocks[index].kind) {
      case Block::Kind::test: return lower_test(index);
      case Block::Kind::if_passed: return lower_body(index, verdict_);
      case Block::Kind::if_failed:
      case Block::Kind::alternative: return lower_body(index, operation(Op::opposite, verdict_));
      case Block::Kind::always: return lower_body(index, constant(1));
      case Block::Kind::never: return;
    }
  }

  const Genome& genome_;
  bool literal_;
  Stack numbers_{StackId::numbers, 0};
  Stack truths_{StackId::truths, 1};
  NodeId verdict_ = no_node;
};

/// Goes backwards through the statements and drops those whose results nothing reads. For each real stack it
/// keeps how many entries, counted from the top, some later statement may look at.
class Pruning {
 public:
  Pruning(Statements& statements, bool keep_stacks) : statements_(statements), keep_stacks_(keep_stacks) {
    statements.uses.assign(statements.nodes.size(), 0);
    std::vector<Statement> kept;
    for (auto statement = statements.list.rbegin(); statement != statements.list.rend(); ++statement) {
      if (!matters(*statement)) continue;
      for (const NodeId id : {statement->value, statement->address, statement->gate}) count_uses(id);
      most_wanted = std::max({most_wanted, wanted_[0], wanted_[1]});
      kept.push_back(*statement);
    }
    statements.list.assign(kept.rbegin(), kept.rend());
  }

  int most_wanted = 0;

 private:
  void count_uses(NodeId id) {
    if (id == no_node) return;
    ++statements_.uses[id];
    for (const NodeId operand : statements_.nodes[id].operands) count_uses(operand);
  }

  bool matters(Statement& statement) {
    using Kind = Statement::Kind;
    int& wanted = wanted_[static_cast<int>(statement.stack)];
    const bool stack_matters = keep_stacks_ || wanted > 0;
    const bool used = statement.result != no_node && statements_.uses[statement.result] > 0;
    switch (statement.kind) {
      case Kind::assign: return used;
      case Kind::pop: wanted += used || stack_matters ? 1 : 0; return used || stack_matters;
      case Kind::peek: wanted = std::max(wanted, used ? 1 : 0); return used;
      case Kind::push: wanted = std::max(wanted - 1, 0); return stack_matters;
      case Kind::shuffle:
        if (statement.op == Op::clear || statement.op == Op::clearbool) {
          wanted = 0;
        } else if (stack_matters) {
          wanted = std::max(wanted, 2);
        }
        return stack_matters;
      case Kind::store_with_leftovers:
        if (!stack_matters) statement.kind = Kind::store;
        return true;
      case Kind::store_from_stack: wanted += word_of(statement.op).operands; return true;
      case Kind::close_body:
        wanted_if_skipped_ =
            statements_.nodes[statement.gate].kind == Node::Kind::constant ? Depths{} : wanted_;
        statement.gate = no_node;
        return true;
      case Kind::open_body:
        for (int i = 0; i < 2; ++i) wanted_[i] = std::max(wanted_[i], wanted_if_skipped_[i]);
        return true;
      default: return true;
    }
  }

  using Depths = std::array<int, 2>;
  Statements& statements_;
  bool keep_stacks_;
  Depths wanted_{};
  Depths wanted_if_skipped_{};
};

}  // namespace

Statements to_statements(const Genome& genome) {
  // Trees do not push old entries off the bottom of a full stack as the tokens would. That can only show if
  // some word reaches that deep.
  Lowering quick(genome, false);
  if (quick.most_pending + Pruning(quick.statements, false).most_wanted < stack_capacity) {
    return std::move(quick.statements);
  }
  Lowering literal(genome, true);
  const Pruning pruning(literal.statements, true);
  return std::move(literal.statements);
}

}  // namespace palestra::darwin
