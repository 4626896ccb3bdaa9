#include "routes/explorer.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "routes/hazards.hpp"

namespace katari {
namespace {

constexpr std::size_t sampling_work = 20'000'000;
constexpr std::size_t work_for_each_block = 200;
/// A value that is still changing after this many rounds of a loop becomes unknown; and sooner, if the work is heavy.
constexpr std::uint32_t most_rounds = 2500;
constexpr std::uint32_t most_heavy_rounds = 40;

class Explorer {
public:
    Explorer(RouteMap& map, std::span<const Translation> languages, std::size_t work)
        : map_(map),
          story_(map.story),
          sets_(map.sets),
          evaluator_(map.evaluator),
          languages_(languages),
          thorough_(work + work_for_each_block * map.flow.blocks().size()) {
        found_.layouts.resize(map.flow.blocks().size());
    }

    Exploration explore() {
        sets_.allow(thorough_ + sampling_work);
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
    /// The stage and rank of each call, and then of the block.
    using Order = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
    using Queue = std::set<std::pair<Order, Index<Waypoint>>>;

    /// A round of a loop is finished before the next begins, so that no one way round runs far ahead of the others.
    Queue::iterator next_in_turn() {
        const auto onward = queue_.upper_bound(last_);
        if (onward == queue_.end()) return queue_.begin();
        const Order& earliest = queue_.begin()->first;
        const auto [a, b] = std::ranges::mismatch(earliest, onward->first);
        return a == earliest.end() || b == onward->first.end() || a->first == b->first ? onward : queue_.begin();
    }

    Waypoint& here() { return map_.waypoints[at_]; }
    const Block& block() { return map_.flow[here().block]; }

    void start() {
        const Index<Block> first = Flow::entrance(story_.start);
        arrive(map_.waypoint(first, 0, true), States::initial);
        // An earlier play-through may have left anything in these.
        States later = States::initial;
        for (const std::size_t variable : map_.facts.carried_over()) {
            if (const Fact& fact = map_.facts.variable(variable); fact.level)
                later = sets_.write(later, evaluator_.write(fact, Known::unknown));
        }
        if (later != States::initial) arrive(map_.waypoint(first, 0, false), later);
    }

    /// Earlier blocks go first, so that routes have met again before what follows is explored.
    void arrive(Index<Waypoint> index, States states) {
        Waypoint& waypoint = map_.waypoints[index];
        waypoint.waiting.push_back(states);
        if (waypoint.waiting.size() > 1) return;
        Order order;
        for (const Index<Block> call : map_.calls_in(waypoint.callers))
            order.emplace_back(map_.flow[call].stage, map_.flow[call].rank);
        order.emplace_back(map_.flow[waypoint.block].stage, map_.flow[waypoint.block].rank);
        const std::size_t length = order.size();
        queue_.emplace(std::move(order), index);
        sets_.spend(length);
    }

    void abandon(Index<Waypoint> index) {
        const Waypoint& waypoint = map_.waypoints[index];
        found_.abandoned.push_back(waypoint.block);
        for (std::uint32_t callers = waypoint.callers; callers != 0 && abandoned_callers_.insert(callers).second;
             callers = map_.pop_caller(callers)) {
            found_.abandoned.push_back(map_.return_block(callers));
        }
    }

    void finish(States states) { here().finished = sets_.unite(here().finished, states); }

    void visit() {
        states_ = sets_.subtract(sets_.unite(here().waiting), here().reached);
        here().reached = sets_.unite(here().reached, states_);
        here().waiting = {};
        if (states_ == States::none) return;
        ++here().rounds;
        if (sets_.work() > thorough_ && !thin_out()) return;
        if (map_.flow.is_entrance(here().block)) return enter();

        for (const Possibility layout : evaluator_.read(map_.facts.layout(), states_)) {
            found_.layouts[here().block] |= static_cast<std::uint8_t>(
                1 << (layout.value == Known::unknown
                          ? 0
                          : static_cast<int>(std::get<double>(evaluator_.value_of(layout.value)))));
        }
        const Step& last = story_.at(block().end());
        for (const Markup* text : texts_of(story_, last)) {
            if (text != nullptr) states_ = show(*text, states_);
        }
        std::visit([this](const auto& action) { perform(action); }, last.action);
    }

    /// Gives whether any state is left.
    bool thin_out() {
        const States kept = here().rounds > 1 ? States::none : sets_.sample(states_);
        if (kept != states_) {
            finish(states_);
            abandon(at_);
        }
        return (states_ = kept) != States::none;
    }

    void go(Index<Block> to, Leg leg, bool sure = true, std::optional<std::uint32_t> callers = {}) {
        if (leg.states == States::none) return;
        leg.from = at_;
        leg.to = map_.waypoint(to, callers.value_or(here().callers), sure && here().sure);
        arrive(leg.to, map_.travel(leg));
    }

    Index<Block> block_at(Index<Step> step) { return map_.flow.block_at({block().first.scene, step}); }
    Index<Block> next_block() { return block().next.front(); }
    bool matters(const Fact& fact) { return fact.level && !map_.facts.is_forgotten(*fact.level, here().stage); }

    void go_on_with(const Fact& fact, Known value, Leg leg) {
        if (matters(fact)) leg.write = evaluator_.write(fact, value);
        go(next_block(), leg, value != Known::unknown || !matters(fact));
    }

    void sight(Sighting::Kind kind, States states, std::size_t language = 0) {
        Sighting& kept = found_.sightings[{here().block, kind}];
        if (kept.states == States::none) kept = {kind, at_, here().sure ? states : States::none, language};
    }

    void note(const Mishaps& mishaps, std::size_t language = 0) {
        if (mishaps.failed != States::none || mishaps.doubt) sight(Sighting::Kind::failure, mishaps.failed, language);
        if (language == 0) finish(mishaps.failed);
    }

    std::vector<Possibility> evaluate(const Expression& expression, States states) {
        Mishaps mishaps;
        std::vector<Possibility> outcomes = evaluator_.evaluate(expression, states, mishaps);
        note(mishaps);
        return outcomes;
    }

    /// Gives the states that get past it in the story's own language.
    States show(const Markup& text, States states) {
        States past = states;
        for (std::size_t nth = 0; nth < languages_.size(); ++nth) {
            Mishaps mishaps;
            const States shown =
                evaluator_.show(languages_[nth].text(text), languages_[nth].language_of(text, story_), states, mishaps);
            if (nth == 0) past = shown;
            note(mishaps, nth);
        }
        return past;
    }

    bool runs_away(const Fact& fact) {
        if (fact.ceiling < most_heavy_rounds && here().rounds <= 4 * most_rounds) return false;
        return here().rounds > most_rounds || (here().rounds > most_heavy_rounds && sets_.work() > thorough_ / 6);
    }

    void enter() {
        const Fact& visits = map_.facts.visits(block().first.scene);
        if (!matters(visits)) return go(next_block(), {.states = states_});
        for (const auto [count, states] : evaluator_.read(visits, states_)) {
            const bool loses_count = count == Known::unknown || runs_away(visits);
            go_on_with(visits,
                       loses_count ? Known::unknown : evaluator_.know(std::get<double>(evaluator_.value_of(count)) + 1),
                       {.states = states});
        }
    }

    void perform(const step::Set& set) {
        const auto& [variable, value] = set.assignment;
        const Fact& fact = map_.facts.variable(variable);
        if (!matters(fact) && !may_fail(value)) return go(next_block(), {.states = states_});
        const bool loses_track = value.terms.size() > 1 && value.type() != Type::boolean && runs_away(fact);
        for (const auto [result, states] : evaluate(value, states_))
            go_on_with(fact, loses_track ? Known::unknown : result, {.states = states});
    }

    void perform(const step::Ask& ask) {
        const Fact& fact = map_.facts.variable(ask.variable);
        go(next_block(), {.states = states_, .decides = true});
        if (!matters(fact)) return;
        for (const Known answer : evaluator_.answers_for(fact))
            go_on_with(fact, answer, {.states = states_, .decides = true, .answer = answer});
        go_on_with(fact, Known::unknown, {.states = states_});
    }

    void perform(const step::SetLayout& set) {
        go_on_with(map_.facts.layout(), evaluator_.know(static_cast<double>(set.layout)), {.states = states_});
    }

    void perform(const step::JumpUnless& jump) {
        const Verdict verdict = Evaluator::judge(evaluate(jump.condition, states_));
        for (const bool holds : {true, false}) {
            const Index<Block> to = block_at(holds ? block().last.next() : jump.target);
            go(to, {.states = holds ? verdict.yes : verdict.no});
            go(to, {.states = verdict.unknown}, false);
        }
    }

    Verdict is_offered(const step::Option& option) {
        const Verdict spent =
            option.once ? Evaluator::judge(evaluator_.read(map_.facts.taken(option), states_)) : Verdict{.no = states_};
        Verdict offered =
            option.condition ? Evaluator::judge(evaluate(*option.condition, spent.no)) : Verdict{.yes = spent.no};
        return {show(option.text, offered.yes), sets_.unite(offered.no, spent.yes),
                show(option.text, sets_.unite(offered.unknown, spent.unknown))};
    }

    void perform(const step::Choose& choice) {
        std::vector<Verdict> offers;
        offers.reserve(choice.options.size());
        for (const step::Option& option : choice.options) offers.push_back(is_offered(option));
        // Where any option fails, none can be taken.
        if (here().finished != States::none) {
            for (const Verdict& offer : offers)
                states_ = sets_.intersect(states_, sets_.unite({offer.yes, offer.no, offer.unknown}));
        }
        States bare = states_;
        States perhaps_bare = states_;
        for (std::uint32_t nth = 0; nth < offers.size(); ++nth) {
            const Fact& taken = map_.facts.taken(choice.options[nth]);
            const auto write = matters(taken) ? std::optional(evaluator_.write(taken, Known::yes)) : std::nullopt;
            for (const bool sure : {true, false}) {
                const States states = sets_.intersect(sure ? offers[nth].yes : offers[nth].unknown, states_);
                go(block_at(choice.options[nth].target),
                   {.states = states, .write = write, .decides = true, .option = nth}, sure);
            }
            bare = sets_.intersect(bare, offers[nth].no);
            perhaps_bare = sets_.intersect(perhaps_bare, sets_.unite(offers[nth].no, offers[nth].unknown));
        }
        pass_over(choice, offers, bare, perhaps_bare);
    }

    /// `bare` are the states with nothing on offer.
    void pass_over(const step::Choose& choice, const std::vector<Verdict>& offers, States bare, States perhaps_bare) {
        const Index<Block> after = block_at(choice.after);
        const auto* line =
            block().last > 0 ? std::get_if<step::Say>(&story_.at({block().first.scene, block().last.previous()}).action)
                             : nullptr;
        const bool interrupts = line != nullptr && line->interruptible;
        if (!interrupts && perhaps_bare != States::none) sight(Sighting::Kind::empty_choice, bare);
        go(after, {.states = bare});
        go(after, {.states = sets_.subtract(perhaps_bare, bare)}, false);
        if (!interrupts && choice.timeout == never) return;
        const Verdict taken_anyway = choice.on_timeout ? offers[*choice.on_timeout] : Verdict{.no = states_};
        go(after, {.states = sets_.intersect(taken_anyway.no, states_), .decides = true});
        go(after, {.states = taken_anyway.unknown}, false);
    }

    void perform(const step::Call& call) {
        if (map_.depth(here().callers) == limits::call_depth) return note({states_});
        go(Flow::entrance(call.scene), {.states = states_}, true, map_.push_caller(here().callers, here().block));
    }

    void perform(const step::Return& /*step*/) {
        const std::uint32_t callers = here().callers;
        callers == 0 ? finish(states_)
                     : go(map_.return_block(callers), {.states = states_}, true, map_.pop_caller(callers));
    }

    void perform(const step::End& /*step*/) { finish(states_); }
    void perform(const auto& /*step*/) { go(next_block(), {.states = states_}); }

    RouteMap& map_;
    const Story& story_;
    StateSets& sets_;
    Evaluator& evaluator_;
    std::span<const Translation> languages_;
    std::size_t thorough_;
    Queue queue_;
    Queue::value_type last_;
    std::set<std::uint32_t> abandoned_callers_;
    Index<Waypoint> at_;
    States states_ = States::none;  ///< Those at `at_` that are new.
    Exploration found_;
};

}  // namespace

Exploration explore(RouteMap& map, std::span<const Translation> languages, std::size_t work) {
    return Explorer(map, languages, work).explore();
}

}  // namespace katari
