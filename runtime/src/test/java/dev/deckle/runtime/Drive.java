package dev.deckle.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.save.KeptWorld;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.validation.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Plays a project on real physics, a tick at a time, through input alone. */
public final class Drive {
  public final Game game;
  public final List<SimEvent> events = new ArrayList<>();

  public Drive(Project project, Meshes meshes, String language) {
    Refusal.ifErrors(Validation.of(project, meshes));
    game =
        new Game(
            project,
            meshes,
            project.find(project.settings().firstLevel(), Level.class).orElseThrow(),
            language);
  }

  /** The part of a save that has some form, as it would be now. */
  public <T> T keep(Class<T> form) {
    return Lists.ofType(List.copyOf(game.keep().values()), form).get(0);
  }

  /** Puts that one part back, by way of its JSON. */
  public Drive restore(Record kept) {
    game.world().keeping().keepers().stream()
        .filter(keeper -> kept.getClass().isInstance(keeper.keep().get()))
        .forEach(
            keeper ->
                keeper
                    .restore()
                    .accept(new KeptWorld(new TreeMap<>(Map.of("", kept))).part("").orElseThrow()));
    return this;
  }

  public Drive(Yard yard) {
    this(yard.project, yard, "en");
  }

  public Drive hold(double seconds, Vec3 move, String... actions) {
    for (int i = 0; i < Math.max(1, Math.round(seconds / Simulation.TICK)); i++) {
      events.addAll(game.step(InputFrame.untracked(Quat.NONE, 0, move, Set.of(actions), false)));
    }
    return this;
  }

  public Drive idle(double seconds) {
    return hold(seconds, Vec3.ZERO);
  }

  /** Runs playthrough steps, all of which must pass. */
  public Drive follow(Step... steps) {
    Autopilot autopilot =
        new Autopilot(Yard.with(new Playthrough(), "steps", List.of(steps)), game);
    for (var input = autopilot.next(); input.isPresent(); input = autopilot.next()) {
      events.addAll(game.step(input.get()));
    }
    assertThat(autopilot.result().failure()).isEmpty();
    return this;
  }

  /** Cuts an entity along a plane in the world, without pushing its pieces apart. */
  public Drive cut(Entity entity, Vec3 through, Vec3 across) {
    assertThat(game.world().cuts().cut(entity, new Plane(through, across), 0)).isTrue();
    return this;
  }

  /** Cuts the piece that an object goes on as. */
  public Drive cut(SceneObject object, Vec3 through, Vec3 across) {
    return cut(pieces(object).get(0), through, across);
  }

  public Vec3 feet() {
    return game.world().player().pose().position();
  }

  public List<Entity> pieces(SceneObject object) {
    return game.world().piecesOf(Yard.ref(object));
  }

  public Vec3 middle(SceneObject object) {
    return pieces(object).get(0).middle();
  }

  /** The value of a variable that belongs to no object. */
  public double number(Variable variable) {
    return game.watched().stream()
        .filter(each -> each.variableId().equals(variable.id().text()))
        .mapToDouble(each -> Double.parseDouble(each.value()))
        .findFirst()
        .orElseThrow();
  }

  public double read(SceneObject object, Readout readout) {
    return game.world().read(object.id(), readout);
  }

  public Vec3 at(SceneObject object) {
    return pieces(object).get(0).pose().position();
  }

  /** The name of the object that each event of a kind has happened to. */
  public List<String> heard(Class<? extends Event> kind) {
    return Lists.ofType(events, SimEvent.Happened.class).stream()
        .filter(event -> event.kind() == kind)
        .map(event -> event.subject().source().name())
        .toList();
  }

  public List<String> captions() {
    return Lists.ofType(game.layers(), Layer.Caption.class).stream()
        .map(Layer.Caption::text)
        .toList();
  }

  /** The highest that the feet get above where they are now, in one jump. */
  public double jumpHeight() {
    double start = idle(0.2).feet().y();
    return IntStream.range(0, 150)
            .mapToDouble(i -> hold(0, Vec3.ZERO, InputFrame.JUMP).feet().y())
            .max()
            .orElseThrow()
        - start;
  }
}
