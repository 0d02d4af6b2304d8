package dev.deckle.studio.tool.hand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Pixel;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drags knobs on an object that is turned, stretched and mirrored. */
class KnobsTest {
  private static final Placement PLACE =
      new Placement(new Vec3(1, 1, 0), new Vec3(0, 20, 0), new Vec3(-0.8, 2, 0.2));
  private static final Plane FRONT =
      new Plane(
          PLACE.pose().toWorld(Vec3.BACK.times(0.1)), PLACE.pose().rotation().turn(Vec3.BACK));
  private static final Hinge DOOR = Yard.with(new Hinge(), "pivot", new Vec3(0.5, 0, 0));

  private Lens lens = new Lens(new Orbit(PLACE.position(), 50, -35, 6, false), 900, 600);

  private static Workpiece piece(Component component) {
    return new Workpiece(
        new SceneObject(Id.random(), "Thing", PLACE, List.of(component)),
        Bounds.centred(new Vec3(0.8, 2, 0.2)));
  }

  private Pixel seen(Vec3 point) {
    return lens.project(point).orElseThrow();
  }

  /** Presses where the knob is seen, and drags through some points of the world. */
  private <C extends Component> C drag(C component, Knob.Kind kind, Stream<Vec3> way) {
    Knobs knobs = new Knobs(piece(component), lens, ray -> ray.meet(FRONT));
    Pixel start =
        seen(
            knobs.all().stream()
                .filter(knob -> knob.kind() == kind)
                .findFirst()
                .orElseThrow()
                .at());
    Knob.Pull pull = knobs.under(start).orElseThrow().pull().apply(start);
    List<SceneObject> results =
        way.map(point -> pull.to(seen(point), false).orElseThrow()).toList();
    @SuppressWarnings("unchecked")
    C last = (C) results.get(results.size() - 1).components().get(0);
    return last;
  }

  private GuidePath path(Component component) {
    return new GuidePath(piece(component), piece(component).guide().orElseThrow(), lens);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void endsFollowThePointerRoundSeveralTurnsAndStopAtZero(boolean flat) {
    lens = new Lens(lens.orbit().withFlat(flat), 900, 600);
    assertThat(
            drag(
                    DOOR,
                    Knob.Kind.OPEN_END,
                    IntStream.rangeClosed(10, 90).mapToObj(i -> path(DOOR).at(10 * i)))
                .most())
        .isEqualTo(900);
    assertThat(drag(DOOR, Knob.Kind.SHUT_END, Stream.of(path(DOOR).at(-45))).least())
        .isEqualTo(-45);
    Slider drawer = new Slider();
    assertThat(drag(drawer, Knob.Kind.OPEN_END, Stream.of(path(drawer).at(1.25))).most())
        .isEqualTo(1.25);
    assertThat(drag(drawer, Knob.Kind.OPEN_END, Stream.of(path(drawer).at(-1))).most()).isZero();
    PushButton button = new PushButton();
    assertThat(drag(button, Knob.Kind.OPEN_END, Stream.of(path(button).at(0.04))).travel())
        .isEqualTo(new Vec3(0, 0, -0.04));
  }

  @Test
  void pivotsSeatsAndAxesFallIntoLineWithTheObject() {
    assertThat(
            drag(DOOR, Knob.Kind.PIVOT, Stream.of(PLACE.toWorld().point(new Vec3(-0.48, 0, 0.45))))
                .pivot())
        .isEqualTo(new Vec3(-0.5, 0, 0.5));
    assertThat(
            drag(
                    new Socket(),
                    Knob.Kind.SEAT,
                    Stream.of(PLACE.toWorld().point(new Vec3(0.02, 0.01, 0.5))))
                .point())
        .isEqualTo(new Vec3(0, 0, 0.5));
    GuidePath path = path(new Slider());
    Vec3 nearlyUp = new Vec3(0.1, 1, 0).unit().times(path.tip().distance(path.centre()));
    assertThat(drag(new Slider(), Knob.Kind.AXIS, Stream.of(path.centre().plus(nearlyUp))).axis())
        .isEqualTo(Vec3.UP);
  }

  @Test
  void aTrialFollowsThePointerSettlesInADetentAndPlaysBackToRest() {
    Hinge hinge = Yard.with(DOOR, "most", 90.0, "detents", 3);
    Tryout trial = new Tryout(piece(hinge));
    Consumer<Pixel> hand = trial.grab(path(hinge).at(0), seen(path(hinge).at(0)), lens);
    IntStream.rangeClosed(1, 55).forEach(angle -> hand.accept(seen(path(hinge).at(angle))));
    trial.advance(3);
    assertThat(trial.value()).isCloseTo(55, within(0.1));
    trial.letGo();
    trial.advance(3);
    assertThat(trial.value()).isEqualTo(45);
    trial.play();
    trial.advance(0.3);
    assertThat(trial.value()).isGreaterThan(70);
    trial.advance(5);
    assertThat(trial.value()).isZero();
    assertThat(trial.isMoving()).isFalse();
  }

  @Test
  void aTrialIsDrawnWithWhatIsUnderIt() {
    SceneObject room = new SceneObject(Id.random(), "Room", PLACE.scaled(Vec3.ONE), List.of());
    SceneObject drawer =
        new SceneObject(Id.random(), "Drawer", new Placement(), List.of(new Slider()))
            .under(Yard.ref(room));
    SceneObject knob =
        new SceneObject(Id.random(), "Knob", new Placement().at(Vec3.UP), List.of())
            .under(Yard.ref(drawer));
    Arrangement level = new Level().withObjects(List.of(room, drawer, knob));
    Family family = new Family(level);
    Tryout trial = new Tryout(new Workpiece(family.inWorld(drawer), Bounds.centred(Vec3.ONE)));
    trial.set(0.3);
    assertThat(
            trial
                .posed(family, level)
                .flattened()
                .object(knob.id())
                .orElseThrow()
                .placement()
                .position()
                .distance(PLACE.pose().toWorld(new Vec3(0, 1, 0.3))))
        .isLessThan(1e-3);
  }
}
