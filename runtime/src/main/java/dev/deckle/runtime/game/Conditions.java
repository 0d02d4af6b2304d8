package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.shared.component.zone.IsInside;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.AllOf;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.HasTag;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.IsShown;
import dev.deckle.shared.timeline.IsTimelinePlaying;
import dev.deckle.shared.timeline.Timeline;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Works conditions out. Every part is always worked out, so that tracing cannot change what chance
 * gives.
 */
record Conditions(Stage stage, Cast cast) {
  Verdict check(Condition condition) {
    if (condition instanceof Compare compare) {
      return compare(compare);
    }
    if (condition instanceof AllOf all) {
      return group(all.conditions(), "all of", held -> held == all.conditions().size());
    }
    if (condition instanceof AnyOf any) {
      return group(any.conditions(), "any of", held -> held > 0);
    }
    if (condition instanceof NoneOf none) {
      return group(none.conditions(), "none of", held -> held == 0);
    }
    if (condition instanceof IsShown shown) {
      Id screen = requireNonNull(shown.screen()).id();
      boolean holds = stage.screens.contains(screen);
      return new Verdict(
          holds, () -> stage.name(screen) + (holds ? " was shown" : " was not shown"));
    }
    if (condition instanceof HasTag has) {
      Id tag = requireNonNull(has.tag()).id();
      boolean holds = cast.places(has.object()).stream().anyMatch(entity -> entity.hasTag(tag));
      return new Verdict(
          holds,
          () ->
              who(has.object())
                  + (holds ? " had" : " did not have")
                  + " the tag "
                  + stage.name(tag));
    }
    if (condition instanceof IsNear near) {
      double distance = Cast.nearest(cast.inPlay(near.object()), cast.inPlay(near.place()));
      double most = cast.number(near.distance());
      return new Verdict(
          distance <= most,
          () ->
              Double.isFinite(distance)
                  ? who(near.object())
                      + " was "
                      + Numbers.brief(distance, 2)
                      + " m from "
                      + who(near.place())
                      + ", needs at most "
                      + Numbers.brief(most)
                      + " m"
                  : who(cast.inPlay(near.object()).isEmpty() ? near.object() : near.place())
                      + " was not in play");
    }
    if (condition instanceof IsInside inside) {
      boolean holds =
          cast.inPlay(inside.zone()).stream()
              .anyMatch(
                  zone ->
                      cast.inPlay(inside.object()).stream()
                          .anyMatch(entity -> isInside(entity, zone)));
      return new Verdict(
          holds,
          () ->
              who(inside.object())
                  + (holds ? " was" : " was not")
                  + " inside "
                  + who(inside.zone()));
    }
    if (condition instanceof IsTimelinePlaying is) {
      Ref<Timeline> timeline = requireNonNull(is.timeline());
      boolean holds = stage.isPlaying.test(timeline, cast);
      return new Verdict(
          holds, () -> stage.name(timeline.id()) + (holds ? " was" : " was not") + " playing");
    }
    Finding finding = stage.simulation.judge(condition, cast);
    return new Verdict(finding.holds(), finding.reason());
  }

  private Verdict compare(Compare compare) {
    Object left = cast.value(compare.left());
    Object right = cast.value(compare.right());
    return new Verdict(
        compare.comparison().holds(left, right),
        () -> {
          String wanted = Type.words(right, stage::name);
          return Spelling.shown(compare.left(), stage.project())
              + " was "
              + Type.words(left, stage::name)
              + ", needs "
              + compare.comparison().need()
              + wanted
              + (stage.formula(compare.right()).fixed() != null
                  ? ""
                  : " (" + Spelling.shown(compare.right(), stage.project()) + ")");
        });
  }

  private Verdict group(List<Condition> conditions, String name, IntPredicate enough) {
    List<Verdict> verdicts = conditions.stream().map(this::check).toList();
    return new Verdict(
        enough.test((int) verdicts.stream().filter(Verdict::holds).count()),
        () ->
            verdicts.stream()
                .map(verdict -> verdict.reason().get())
                .collect(Collectors.joining("; ", name + " (", ")")));
  }

  private boolean isInside(Entity entity, Entity zone) {
    Vec3 at = (entity.isCarried() ? stage.world.player() : entity).middle();
    return !entity.id().equals(zone.id())
        && zone.source()
            .component(Zone.class)
            .filter(box -> box.holds(zone.pose().toLocal(at), zone.source().placement().scale()))
            .isPresent();
  }

  private String who(Target target) {
    List<Entity> found = target.kind() == Target.Kind.CHOSEN ? List.of() : cast.places(target);
    return found.isEmpty()
        ? new Sentences(stage.project()).of(target)
        : found.get(0).source().name();
  }
}
