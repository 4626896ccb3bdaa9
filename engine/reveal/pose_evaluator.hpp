#pragma once

#include "reveal/page_sprites.hpp"
#include "reveal/playhead.hpp"
#include "reveal/pose.hpp"

namespace katari {

/// All that effects do to one cluster in one frame. Lengths are in stage pixels.
struct Pose {
    bool visible = false;
    Movement movement;  ///< About the cluster's own middle.
    Light light;
    /// An entrance or exit that cuts the cluster up. It is left out of `movement`, and moves each shard.
    const EffectUse* shattering = nullptr;
    FormulaContext context;  ///< What its formulas were given, for those of the shards.
};

/// Works out the poses of one page's clusters in one frame, by evaluating the effects that cover each.
class PoseEvaluator {
public:
    PoseEvaluator(const AnimatedText& line, const RevealTime& time, Color ink) : line_(line), time_(time), ink_(ink) {}

    Pose pose(Index<Cluster> index, const ClusterSprites& sprites);

    /// How long until a cluster posed so far looks different: zero while any moves, `never` once all rest.
    Seconds time_to_change() const { return time_to_change_; }

private:
    FormulaContext context(Index<Cluster> index, Vec2 middle, float gap) const;
    Movement looping_movement(Index<Cluster> index, const ClusterSprites& sprites);
    Light looping_light(const FormulaContext& context);
    Light looping_light_at(FormulaContext context, Seconds time) const;
    void apply_transition(const EffectUse& use, Seconds elapsed, Seconds length, bool entering, Pose& pose);

    const AnimatedText& line_;
    const RevealTime& time_;
    Color ink_;
    Seconds time_to_change_ = never;
};

/// How far the box is knocked out of place by emphasised characters that have just landed.
/// It is at most 1 in any direction, and exactly zero at rest.
Vec2 jolt(const AnimatedText& line, const RevealTime& time);

}  // namespace katari
