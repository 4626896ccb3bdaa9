#include "routes/explorer.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/require.hpp"
#include "routes/may_fail.hpp"
#include "routes/routes.hpp"

namespace katari {
namespace {

/// Allowed for sampling, after the work for following every state is spent.
constexpr std::size_t sampling_work = 20'000'000;
/// Added to the work allowed, so that mere length does not use it up.
constexpr std::size_t work_for_each_block = 200;
/// A value that is still changing after this many rounds of a loop becomes unknown.
constexpr std::uint32_t most_rounds = 2500;
/// The limit on rounds once a sixth of the work is spent.
constexpr std::uint32_t most_heavy_rounds = 40;

class Explorer {
public:
    Explorer(RouteGraph& graph, std::span<const Translation> languages, std::size_t work)
        : graph_(graph),
          story_(graph.story),
          sets_(graph.sets),
          evaluator_(graph.evaluator),
          languages_(languages),
          exhaustive_work_(work + work_for_each_block * graph.flow.blocks().size()) {
        found_.layouts.resize(graph.flow.blocks().size());
    }

    Exploration explore() {
        sets_.allow(exhaustive_work_ + sampling_work);
        try {
            start();
            while (!queue_.empty()) {
                last_ = std::move(queue_.extract(next_in_turn()).value());
                at_ = last_.second;
                visit();
            }
        } catch (const TooMuchWork&) {
            abandon(at_);
            for (const auto& [order, waiting] : queue_) abandon(waiting);
            found_.is_cut_short = true;
        }
        return std::move(found_);
    }

private:
    /// A node's priority: the component and rank of each call on its stack, and then of its block.
    using Order = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
    using Queue = std::set<std::pair<Order, Index<RouteNode>>>;

    /// Sweeps onward through a component before going back to its start. So one round of a loop is finished before the
    /// next begins, and no one way round runs far ahead of the others.
    Queue::iterator next_in_turn() {
        const auto onward = queue_.upper_bound(last_);
        if (onward == queue_.end()) return queue_.begin();
        const Order& earliest = queue_.begin()->first;
        const auto [a, b] = std::ranges::mismatch(earliest, onward->first);
        const bool in_same_component = a == earliest.end() || b == onward->first.end() || a->first == b->first;
        return in_same_component ? onward : queue_.begin();
    }

    RouteNode& here() { return graph_.nodes[at_]; }
    const Block& block() { return graph_.flow[here().block]; }

    void start() {
        const Index<Block> first = FlowGraph::entrance(story_.start);
        arrive(graph_.node(first, empty_call_stack, true), States::initial);
        // A later play-through starts with whatever an earlier one left in the `lasting` variables.
        States later = States::initial;
        for (const std::size_t variable : graph_.facts.carried_over()) {
            if (const Fact& fact = graph_.facts.variable(variable); fact.level)
                later = sets_.write(later, evaluator_.write(fact, ValueId::unknown));
        }
        if (later != States::initial) arrive(graph_.node(first, empty_call_stack, false), later);
    }

    /// Queues `states` at a node. Earlier blocks go first, so that branches meet again before what follows is explored.
    void arrive(Index<RouteNode> index, States states) {
        RouteNode& node = graph_.nodes[index];
        node.waiting.push_back(states);
        if (node.waiting.size() > 1) return;
        Order order;
        for (const Index<Block> call : graph_.calls_in(node.stack))
            order.emplace_back(graph_.flow[call].component, graph_.flow[call].rank);
        order.emplace_back(graph_.flow[node.block].component, graph_.flow[node.block].rank);
        const std::size_t length = order.size();
        queue_.emplace(std::move(order), index);
        sets_.spend(length);
    }

    /// Records that states were dropped at a node, so that nothing they might have reached is called unreachable.
    void abandon(Index<RouteNode> index) {
        const RouteNode& node = graph_.nodes[index];
        found_.abandoned.push_back(node.block);
        for (CallStackId stack = node.stack; stack != empty_call_stack; stack = graph_.pop_call(stack)) {
            const bool is_new = abandoned_stacks_.insert(stack).second;
            if (!is_new) break;
            found_.abandoned.push_back(graph_.return_block(stack));
        }
    }

    /// Records that `states` go no further than the current node: they end, fail or are dropped there.
    void finish(States states) { here().finished = sets_.unite(here().finished, states); }

    /// Moves the new states of the current node through its block.
    void visit() {
        states_ = sets_.subtract(sets_.unite(here().waiting), here().reached);
        here().reached = sets_.unite(here().reached, states_);
        here().waiting = {};
        if (states_ == States::none) return;
        ++here().rounds;
        if (sets_.work() > exhaustive_work_) keep_a_sample();
        if (states_ == States::none) return;
        if (graph_.flow.is_entrance(here().block)) {
            enter();
            return;
        }
        record_layouts();
        const Step& last = story_.at(block().end());
        for (const Markup* text : texts_shown(story_, last)) states_ = show(*text, states_);
        std::visit([this](const auto& action) { perform(action); }, last.action);
    }

    void record_layouts() {
        for (const ValueCase layout : evaluator_.read(graph_.facts.layout(), states_)) {
            // The layout is not tracked in a story that never changes it.
            Layout kind = Layout::box;
            if (layout.value != ValueId::unknown)
                kind = static_cast<Layout>(static_cast<int>(std::get<double>(evaluator_.value_of(layout.value))));
            found_.layouts[here().block] |= layout_bit(kind);
        }
    }

    /// Keeps one state in a node's first round, and none in later rounds.
    void keep_a_sample() {
        const States kept = here().rounds > 1 ? States::none : sets_.sample(states_);
        if (kept != states_) {
            finish(states_);
            abandon(at_);
        }
        states_ = kept;
    }

    /// Sends the states of `edge` from the current node to a block, under the same call stack unless one is given.
    /// `is_certain` is false if taking the edge rests on an unknown value.
    void go(Index<Block> to, RouteEdge edge, bool is_certain = true, std::optional<CallStackId> stack = {}) {
        if (edge.states == States::none) return;
        edge.from = at_;
        edge.to = graph_.node(to, stack.value_or(here().stack), is_certain && here().is_certain);
        arrive(edge.to, graph_.add_edge(edge));
    }

    Index<Block> block_at(Index<Step> step) { return graph_.flow.block_at({block().first.scene, step}); }
    Index<Block> next_block() { return block().next.front(); }
    /// Whether the fact is tracked, and something from here on may still read it.
    bool matters(const Fact& fact) { return fact.level && !graph_.facts.is_forgotten(*fact.level, here().component); }

    /// Goes to the next block, giving `value` to `fact` if anything will read it.
    void go_on_with(const Fact& fact, ValueId value, RouteEdge edge) {
        if (matters(fact)) edge.write = evaluator_.write(fact, value);
        go(next_block(), edge, value != ValueId::unknown || !matters(fact));
    }

    /// Keeps one suspect of each kind for a block, and prefers one that is certain.
    void suspect(Suspect::Kind kind, States states, std::size_t language = 0) {
        Suspect& kept = found_.suspects[{here().block, kind}];
        if (kept.states == States::none) kept = {kind, at_, here().is_certain ? states : States::none, language};
    }

    /// A failure in a translation is suspected, but only one in the story's own language stops the states.
    void note_failures(const Failures& failures, std::size_t language = 0) {
        if (failures.failed != States::none || failures.might_fail)
            suspect(Suspect::Kind::failure, failures.failed, language);
        if (language == 0) finish(failures.failed);
    }

    std::vector<ValueCase> evaluate(const Expression& expression, States states) {
        Failures failures;
        std::vector<ValueCase> cases = evaluator_.evaluate(expression, states, failures);
        note_failures(failures);
        return cases;
    }

    /// Looks for failures of `text` in every language. Gives the states that get past it in the story's own.
    States show(const Markup& text, States states) {
        States past = states;
        for (std::size_t nth = 0; nth < languages_.size(); ++nth) {
            Failures failures;
            const States shown = evaluator_.show(languages_[nth].text(text), languages_[nth].language_of(text, story_),
                                                 states, failures);
            if (nth == 0) past = shown;
            note_failures(failures, nth);
        }
        return past;
    }

    /// Whether to give up on a fact that keeps changing at this node. One with a low ceiling will settle by itself, so
    /// it is given longer.
    bool should_give_up(const Fact& fact) {
        if (fact.ceiling < most_heavy_rounds && here().rounds <= 4 * most_rounds) return false;
        return here().rounds > most_rounds ||
               (here().rounds > most_heavy_rounds && sets_.work() > exhaustive_work_ / 6);
    }

    /// Counts a visit to the scene.
    void enter() {
        const Fact& visits = graph_.facts.visits(block().first.scene);
        if (!matters(visits)) {
            go(next_block(), {.states = states_});
            return;
        }
        for (const auto [count, states] : evaluator_.read(visits, states_)) {
            ValueId next_count = ValueId::unknown;
            if (count != ValueId::unknown && !should_give_up(visits))
                next_count = evaluator_.intern(std::get<double>(evaluator_.value_of(count)) + 1);
            go_on_with(visits, next_count, {.states = states});
        }
    }

    void perform(const step::Set& set) {
        const auto& [variable, value] = set.assignment;
        const Fact& fact = graph_.facts.variable(variable);
        if (!matters(fact) && !may_fail(value)) {
            go(next_block(), {.states = states_});
            return;
        }
        const bool loses_track = value.terms.size() > 1 && value.type() != Type::boolean && should_give_up(fact);
        for (const auto [result, states] : evaluate(value, states_))
            go_on_with(fact, loses_track ? ValueId::unknown : result, {.states = states});
    }

    /// The player may type nothing, one of the likely answers, or anything else, which is unknown.
    void perform(const step::Ask& ask) {
        const Fact& fact = graph_.facts.variable(ask.variable);
        go(next_block(), {.states = states_, .decides = true});
        if (!matters(fact)) return;
        for (const ValueId answer : evaluator_.answers_for(fact))
            go_on_with(fact, answer, {.states = states_, .decides = true, .answer = answer});
        go_on_with(fact, ValueId::unknown, {.states = states_});
    }

    void perform(const step::SetLayout& set) {
        go_on_with(graph_.facts.layout(), evaluator_.intern(static_cast<double>(set.layout)), {.states = states_});
    }

    void perform(const step::JumpUnless& jump) {
        const ByTruth parts = SetEvaluator::by_truth(evaluate(jump.condition, states_));
        for (const bool holds : {true, false}) {
            const Index<Block> to = block_at(holds ? block().last.next() : jump.target);
            go(to, {.states = holds ? parts.yes : parts.no});
            go(to, {.states = parts.unknown}, false);
        }
    }

    /// Divides the current states by whether they offer `option`. Those in which it fails are in no part.
    ByTruth is_offered(const step::Option& option) {
        const ByTruth spent = option.once ? SetEvaluator::by_truth(evaluator_.read(graph_.facts.taken(option), states_))
                                          : ByTruth{.no = states_};
        ByTruth offered =
            option.condition ? SetEvaluator::by_truth(evaluate(*option.condition, spent.no)) : ByTruth{.yes = spent.no};
        return {show(option.text, offered.yes), sets_.unite(offered.no, spent.yes),
                show(option.text, sets_.unite(offered.unknown, spent.unknown))};
    }

    void perform(const step::Choose& choice) {
        std::vector<ByTruth> offers;
        offers.reserve(choice.options.size());
        for (const step::Option& option : choice.options) offers.push_back(is_offered(option));
        // Where any option fails, none can be taken.
        if (here().finished != States::none) {
            for (const ByTruth& offer : offers)
                states_ = sets_.intersect(states_, sets_.unite({offer.yes, offer.no, offer.unknown}));
        }
        States empty = states_;
        States perhaps_empty = states_;
        for (std::uint32_t nth = 0; nth < offers.size(); ++nth) {
            const Fact& taken = graph_.facts.taken(choice.options[nth]);
            const auto write = matters(taken) ? std::optional(evaluator_.write(taken, ValueId::yes)) : std::nullopt;
            for (const bool is_certain : {true, false}) {
                const States states = sets_.intersect(is_certain ? offers[nth].yes : offers[nth].unknown, states_);
                go(block_at(choice.options[nth].target),
                   {.states = states, .write = write, .decides = true, .option = nth}, is_certain);
            }
            empty = sets_.intersect(empty, offers[nth].no);
            perhaps_empty = sets_.intersect(perhaps_empty, sets_.unite(offers[nth].no, offers[nth].unknown));
        }
        pass_over(choice, offers, empty, perhaps_empty);
    }

    /// The ways past a choice that take no option: nothing is on offer, time runs out, or a line is heard to its end.
    void pass_over(const step::Choose& choice, const std::vector<ByTruth>& offers, States empty, States perhaps_empty) {
        const Index<Block> after = block_at(choice.after);
        const auto* line =
            block().last > 0 ? std::get_if<step::Say>(&story_.at({block().first.scene, block().last.previous()}).action)
                             : nullptr;
        const bool interrupts = line != nullptr && line->interruptible;
        if (!interrupts && perhaps_empty != States::none) suspect(Suspect::Kind::empty_choice, empty);
        go(after, {.states = empty});
        go(after, {.states = sets_.subtract(perhaps_empty, empty)}, false);
        if (!interrupts && choice.timeout == never) return;
        const ByTruth taken_anyway = choice.on_timeout ? offers[*choice.on_timeout] : ByTruth{.no = states_};
        go(after, {.states = sets_.intersect(taken_anyway.no, states_), .decides = true});
        go(after, {.states = taken_anyway.unknown}, false);
    }

    void perform(const step::Call& call) {
        if (graph_.depth(here().stack) == limits::call_depth) {
            note_failures({.failed = states_});
            return;
        }
        go(FlowGraph::entrance(call.scene), {.states = states_}, true, graph_.push_call(here().stack, here().block));
    }

    void perform(const step::Return& /*step*/) {
        const CallStackId stack = here().stack;
        if (stack == empty_call_stack) {
            finish(states_);
        } else {
            go(graph_.return_block(stack), {.states = states_}, true, graph_.pop_call(stack));
        }
    }

    void perform(const step::End& /*step*/) { finish(states_); }
    void perform(const OneOf<step::Say, step::Jump, step::Goto> auto& /*step*/) {
        go(next_block(), {.states = states_});
    }
    void perform(const step::Direction auto& /*step*/) { go(next_block(), {.states = states_}); }

    RouteGraph& graph_;
    const Story& story_;
    StateSets& sets_;
    SetEvaluator& evaluator_;
    std::span<const Translation> languages_;
    std::size_t exhaustive_work_;  ///< The work after which only samples are followed.
    Queue queue_;
    Queue::value_type last_;  ///< The entry most recently taken from the queue.
    std::set<CallStackId> abandoned_stacks_;
    Index<RouteNode> at_;           ///< The current node.
    States states_ = States::none;  ///< The states that are new at the current node.
    Exploration found_;
};

}  // namespace

Exploration explore(RouteGraph& graph, std::span<const Translation> languages, std::size_t work) {
    KATARI_REQUIRE(graph.nodes.empty());
    return Explorer(graph, languages, work).explore();
}

}  // namespace katari
