#include "core/darwin/dna/compiler.hpp"

#include <algorithm>

#include "core/darwin/dna/native_code.hpp"
#include "core/darwin/dna/operators.hpp"
#include "core/darwin/dna/statements.hpp"

namespace palestra::darwin {
namespace {

Code code_of(Op op) {
  switch (op) {
    case Op::add: return Code::add;
    case Op::sub: return Code::sub;
    case Op::mult: return Code::mult;
    case Op::div: return Code::div;
    case Op::mod: return Code::mod;
    case Op::ceil: return Code::ceil;
    case Op::floor: return Code::floor;
    case Op::sgn: return Code::sgn;
    case Op::abs: return Code::abs;
    case Op::negate: return Code::negate;
    case Op::fetch: return Code::fetch;
    default: return Code::calculate;
  }
}

bool commutes(Op op) {
  return op == Op::add || op == Op::mult || op == Op::ceil || op == Op::floor || op == Op::equal ||
         op == Op::unequal;
}

/// The jump that is taken when one of the six exact comparisons comes out as `when`.
Code jump_for(Op comparison, bool when) {
  switch (comparison) {
    case Op::less: return when ? Code::if_less : Code::if_at_least;
    case Op::at_least: return when ? Code::if_at_least : Code::if_less;
    case Op::greater: return when ? Code::if_greater : Code::if_at_most;
    case Op::at_most: return when ? Code::if_at_most : Code::if_greater;
    case Op::equal: return when ? Code::if_equal : Code::if_unequal;
    default: return when ? Code::if_unequal : Code::if_equal;
  }
}

/// Turns a jump on a cell and a constant into a test of a range, which may wrap round in 16 bits.
Instruction as_range_test(const Instruction& jump) {
  const int constant = jump.constant;
  const bool simple = jump.keep == 0 && jump.right == 0 && jump.slot == 0;
  if (!simple || constant <= INT16_MIN || constant >= INT16_MAX) return jump;
  const auto range = [&](int low, int high) {
    return Instruction{.code = Code::if_cell_in_range,
                       .left = jump.left,
                       .right = static_cast<std::uint16_t>(low),
                       .slot = static_cast<std::uint16_t>(high - low)};
  };
  switch (jump.code) {
    case Code::if_less: return range(INT16_MIN, constant - 1);
    case Code::if_at_least: return range(constant, INT16_MAX);
    case Code::if_greater: return range(constant + 1, INT16_MAX);
    case Code::if_at_most: return range(INT16_MIN, constant);
    case Code::if_equal: return range(constant, constant);
    default: return range(constant + 1, constant - 1);
  }
}

/// Genes in a row often open with a test of the same cell. Where the jump from one test settles the next, it
/// can go straight to where that one leads.
void thread_jumps(std::vector<Instruction>& code) {
  constexpr int max_hops = 64;
  for (int at = static_cast<int>(code.size()) - 1; at >= 0; --at) {
    Instruction& first = code[at];
    for (int hop = 0; hop < max_hops && first.code == Code::if_cell_in_range; ++hop) {
      const Instruction& second = code[at + 1 + first.target];
      if (second.code != Code::if_cell_in_range || second.left != first.left) break;
      // The first range, measured from the start of the second.
      const int low = static_cast<std::uint16_t>(first.right - second.right);
      const int high = low + first.slot;
      const bool inside = high <= second.slot;
      if (!inside && (low <= second.slot || high > UINT16_MAX)) break;
      first.target += 1 + (inside ? second.target : 0);
    }
  }
}

class Compiler {
 public:
  explicit Compiler(const Genome& genome)
      : genome_(genome), source_(to_statements(genome)), register_of_(source_.nodes.size()) {}

  Program compile() {
    for (std::size_t at = 0; at < source_.list.size();) at = compile_from(at);
    emit({.code = Code::finish});
    thread_jumps(code_);
    return {{code_.begin(), code_.end()}, registers_used_ + 1, std::make_shared<NativeCode>()};
  }

 private:
  using Kind = Statement::Kind;
  /// The jumps that wait to learn one place.
  using Label = std::vector<int>;

  const Node& node(NodeId id) const { return source_.nodes[id]; }
  bool is_leaf(NodeId id) const { return node(id).kind != Node::Kind::operation; }
  void emit(const Instruction& instruction) { code_.push_back(instruction); }
  void emit(Code code, Instruction operands, int target = 0) {
    operands.code = code;
    operands.target = target;
    emit(operands);
  }
  void emit_jump(const Instruction& jump, Label& label) {
    label.push_back(static_cast<int>(code_.size()));
    emit(jump);
  }
  void place(Label& label) {
    for (const int jump : label) code_[jump].target = static_cast<int>(code_.size()) - jump - 1;
    label.clear();
  }

  std::uint16_t take_register() {
    if (free_registers_.empty()) free_registers_.push_back(++registers_used_);
    const std::uint16_t taken = free_registers_.back();
    free_registers_.pop_back();
    return taken;
  }

  /// Control only flows forwards, so a register is free after the last instruction that reads it.
  Instruction leaf_operand(NodeId id) {
    const Node& leaf = node(id);
    if (leaf.kind == Node::Kind::constant) return {.constant = leaf.value};
    if (leaf.kind == Node::Kind::cell) return {.right = static_cast<std::uint16_t>(leaf.value)};
    if (--source_.uses[id] == 0) free_registers_.push_back(register_of_[id]);
    return {.slot = register_of_[id]};
  }

  /// The fields that make the next instruction's `value` that of this tree.
  Instruction value_operand(NodeId id) {
    if (is_leaf(id)) return leaf_operand(id);
    compute(id);
    return {.keep = -1};
  }

  std::uint16_t compute_into_register(NodeId id) {
    const Instruction value = value_operand(id);
    const std::uint16_t slot = take_register();
    emit(Code::save, value, slot);
    return slot;
  }

  /// The fields that make the next instruction's `a` and `b` those of these trees.
  Instruction operands(NodeId a, NodeId b = no_node) {
    const bool spills = b != no_node && !is_leaf(b);
    const std::uint16_t spilled = spills ? compute_into_register(b) : 0;
    const bool direct = node(a).kind == Node::Kind::cell;
    if (!direct) compute(a);
    if (spills) free_registers_.push_back(spilled);
    Instruction fields = b == no_node || spills ? Instruction{.slot = spilled} : leaf_operand(b);
    fields.keep = direct ? 0 : -1;
    fields.left = direct ? static_cast<std::uint16_t>(node(a).value) : 0;
    return fields;
  }

  Instruction operands_of(const Node& tree) {
    const NodeId a = tree.operands[0];
    const NodeId b = tree.operands[1];
    const bool better_swapped = commutes(tree.op) && is_leaf(a) && (!is_leaf(b) || node(b).reads_memory);
    return better_swapped ? operands(b, a) : operands(a, b);
  }

  /// Leaves the tree's value in the accumulator.
  void compute(NodeId id) {
    if (is_leaf(id)) return emit(Code::load, leaf_operand(id));
    const Node& tree = node(id);
    if (tree.operands[2] == no_node)
      return emit(code_of(tree.op), operands_of(tree), static_cast<int>(tree.op));
    const std::uint16_t second = compute_into_register(tree.operands[1]);
    const std::uint16_t third = compute_into_register(tree.operands[2]);
    Instruction fields = operands(tree.operands[0]);
    fields.slot = second;
    fields.constant = third;
    emit(Code::calculate_three, fields, static_cast<int>(tree.op));
    free_registers_.insert(free_registers_.end(), {second, third});
  }

  /// Jumps if the truth comes out as `when`, looking at no more of the tree than it takes to know.
  void branch(NodeId id, bool when, Label& label) {
    const Node& tree = node(id);
    if (tree.kind == Node::Kind::constant) {
      if ((tree.value != 0) == when) emit_jump({.code = Code::jump}, label);
    } else if (tree.op == Op::opposite) {
      branch(tree.operands[0], !when, label);
    } else if (tree.op == Op::both || tree.op == Op::either) {
      const bool decisive = tree.op == Op::either;
      Label decided;
      branch(tree.operands[0], decisive, when == decisive ? label : decided);
      branch(tree.operands[1], when, label);
      place(decided);
    } else if (tree.op >= Op::less && tree.op <= Op::unequal) {
      Instruction jump = operands_of(tree);
      jump.code = jump_for(tree.op, when);
      emit_jump(as_range_test(jump), label);
    } else {
      // Either a is the truth and b is 0, or the other way round.
      Instruction jump = value_operand(id);
      jump.code = jump_for(Op::unequal, when);
      emit_jump(jump, label);
    }
  }

  void compile_result(const Statement& statement, const Instruction& value) {
    if (source_.uses[statement.result] == 0) return;
    emit(Code::save, value, register_of_[statement.result] = take_register());
  }

  void compile_assignment(const Statement& statement) {
    if (statement.stack == StackId::numbers) return compile_result(statement, value_operand(statement.value));
    compile_result(statement, {.constant = 0});
    Label is_false;
    branch(statement.value, false, is_false);
    emit(Code::save, {.constant = 1}, register_of_[statement.result]);
    place(is_false);
  }

  /// A store whose gate is known to be open.
  void compile_write(const Statement& store) {
    const Node& address = node(store.address);
    const auto write = [&](Code code, int left) {
      Instruction fields = store.value == no_node ? Instruction{} : value_operand(store.value);
      fields.left = static_cast<std::uint16_t>(left);
      emit(code, fields, store.position);
    };
    const bool known = address.kind == Node::Kind::constant && address.value != 0;
    if (known && store.op == Op::store && tie_mark(store.op, address_of(address.value)) == 0) {
      return write(Code::store, address_of(address.value));
    }
    Label skipped;
    Instruction choose = value_operand(store.address);
    choose.code = Code::address;
    emit_jump(choose, skipped);
    write(Code::modify, static_cast<int>(store.op));
    place(skipped);
  }

  void compile_store(const Statement& store) {
    if (store.kind == Kind::store_with_leftovers) {
      if (store.value != no_node) emit(Code::push_number, value_operand(store.value));
      emit(Code::push_number, value_operand(store.address));
    }
    Label closed;
    branch(store.gate, false, closed);
    if (store.kind == Kind::store) {
      compile_write(store);
    } else {
      emit(Code::modify_from_stack, {.left = static_cast<std::uint16_t>(store.op)}, store.position);
    }
    place(closed);
  }

  /// A truth that only gates the stores straight after it needs no register. Gives how many those are.
  int compile_gated_run(std::size_t at) {
    const Statement& truth = source_.list[at];
    const int count = source_.uses[truth.result];
    if (truth.stack != StackId::truths || at + count >= source_.list.size()) return 0;
    const std::span<const Statement> run(&source_.list[at + 1], count);
    const auto is_gated = [&](const Statement& next) {
      return next.kind == Kind::store && next.gate == truth.result;
    };
    if (!std::all_of(run.begin(), run.end(), is_gated)) return 0;
    Label closed;
    branch(truth.value, false, closed);
    for (const Statement& store : run) compile_write(store);
    place(closed);
    return count;
  }

  void compile_gene_mark(Code code, const Block& block) {
    emit(code, {.left = static_cast<std::uint16_t>(block.gene), .constant = block.comparisons},
         block.tokens.first);
  }

  /// Gives the next statement to compile.
  std::size_t compile_from(std::size_t at) {
    const Statement& statement = source_.list[at];
    const bool numbers = statement.stack == StackId::numbers;
    switch (statement.kind) {
      case Kind::assign:
        if (const int stores = compile_gated_run(at)) return at + 1 + stores;
        compile_assignment(statement);
        break;
      case Kind::random:
        emit(Code::rnd, value_operand(statement.value));
        compile_result(statement, {.keep = -1});
        break;
      case Kind::pop:
      case Kind::peek:
        emit({.code = statement.kind == Kind::peek ? Code::peek_truth
                      : numbers                    ? Code::pop_number
                                                   : Code::pop_truth});
        compile_result(statement, {.keep = -1});
        break;
      case Kind::push:
        emit(numbers ? Code::push_number : Code::push_truth, value_operand(statement.value));
        break;
      case Kind::shuffle: emit(Code::shuffle, {}, static_cast<int>(statement.op)); break;
      case Kind::store:
      case Kind::store_with_leftovers:
      case Kind::store_from_stack: compile_store(statement); break;
      case Kind::set_gene: compile_gene_mark(Code::set_gene, genome_.blocks[statement.position]); break;
      case Kind::open_body:
        branch(statement.gate, false, body_skipped_);
        compile_gene_mark(Code::enter_body, genome_.blocks[statement.position]);
        break;
      case Kind::close_body: place(body_skipped_); break;
    }
    return at + 1;
  }

  const Genome& genome_;
  Statements source_;
  std::vector<std::uint16_t> register_of_;
  std::vector<std::uint16_t> free_registers_;
  std::uint16_t registers_used_ = 0;
  Label body_skipped_;
  std::vector<Instruction> code_;
};

}  // namespace

Program compile(const Genome& genome) {
  return Compiler(genome).compile();
}

}  // namespace palestra::darwin
