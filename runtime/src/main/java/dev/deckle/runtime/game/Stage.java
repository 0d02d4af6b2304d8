package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.timeline.Timeline;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What every rule of one attempt at a level reads: the world, the variables, the clock and the
 * input.
 */
final class Stage {
  final Simulation simulation;
  final World world;
  final Variables variables;

  /** The screens that are shown over the game, the lowest first. */
  final Set<Id> screens = new LinkedHashSet<>();

  /** What timelines have done to widgets. */
  final LiveValues widgets = new LiveValues();

  /** The repeat of a list that the player used last. */
  ListItem used = ListItem.NONE;

  private final Map<Expression, Formula> formulas = new HashMap<>();
  BiPredicate<Ref<Timeline>, Cast> isPlaying = (timeline, cast) -> false;

  /** It does not count the ticks in which a menu stops the world. */
  long tick;

  /** Whether this is such a tick. */
  boolean still;

  Set<String> held = Set.of();

  Stage(Simulation simulation, Variables variables) {
    this.simulation = simulation;
    this.variables = variables;
    world = simulation.world();
  }

  Project project() {
    return world.project();
  }

  /**
   * What self means to a widget: in a list of the party the item's character, and otherwise what
   * carries the screen.
   */
  @Nullable Entity selfOf(ListItem item, @Nullable Entity carrier) {
    Member member = item.member();
    return member == null
        ? carrier
        : world.building().members().stream()
            .filter(each -> each.id().equals(member.character()))
            .findFirst()
            .orElse(null);
  }

  double time() {
    return (double) tick / Simulation.TICKS_PER_SECOND;
  }

  Formula formula(Expression expression) {
    return formulas.computeIfAbsent(expression, text -> Formula.compile(text, project()));
  }

  void forgetFormulas() {
    formulas.clear();
  }

  String name(Id id) {
    return world
        .inPlay(id)
        .map(entity -> entity.source().name())
        .or(() -> project().named(id).map(Named::name))
        .orElse("something that is gone");
  }
}
