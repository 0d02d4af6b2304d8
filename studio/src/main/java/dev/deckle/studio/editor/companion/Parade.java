package dev.deckle.studio.editor.companion;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.figurine.Mix;
import dev.deckle.shared.figurine.Mood;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Props;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.Turntable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Companions of a kit, put together and moving as in the game. The first wears the part that is
 * being edited.
 */
final class Parade extends Turntable {
  /** What they can be shown doing. */
  enum Doing {
    FLOATING,
    HURRYING,
    CARRYING,
    CHEERING,
    STILL;

    Mood mood(double seconds) {
      return new Mood(
          seconds, this == HURRYING ? 1 : 0, this == CARRYING ? 1 : 0, this == CHEERING ? 1 : 0);
    }
  }

  private static final int CROWD = 6;
  private static final int ABREAST = 3;

  /** In seconds. */
  private static final double PULSE = 1.0 / 60;

  private static final double LONGEST_REST = 0.5;

  final BooleanProperty crowd = new SimpleBooleanProperty();

  private final Document document;
  private final AnimationTimer clock =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          if (posed) {
            /* Without a graphics card a frame takes long, so as much time again is left for the mouse. */
            restsUntil = now / 1e9 + Math.min(now / 1e9 - seconds, LONGEST_REST);
            posed = false;
          } else if (now / 1e9 >= restsUntil - PULSE / 2) {
            seconds = now / 1e9;
            posed = true;
            pose();
          }
        }
      };
  private List<Figurine> figurines = List.of();
  private Doing doing = Doing.FLOATING;
  private @Nullable CompanionKit kit;
  private @Nullable CompanionPart part;
  private int number = 1;
  private double seconds;
  private double restsUntil;
  private boolean posed;

  Parade(Document document) {
    super(document, "parade");
    this.document = document;
    crowd.addListener(
        any -> {
          show(kit, part);
          frame();
        });
  }

  /** With no kit, it stops. */
  void show(@Nullable CompanionKit shown, @Nullable CompanionPart worn) {
    boolean another =
        figurines.isEmpty() || kit == null || shown == null || !kit.id().equals(shown.id());
    double size = subject().diagonal();
    kit = shown;
    part = worn;
    figurines =
        shown == null
            ? List.of()
            : IntStream.range(0, crowd.get() ? CROWD : 1)
                .mapToObj(
                    i -> document.figurines().assemble(shown, mix(shown, i), document.project()))
                .flatMap(Optional::stream)
                .toList();
    if (figurines.isEmpty() || doing == Doing.STILL) {
      clock.stop();
    } else {
      clock.start();
    }
    pose();
    /* Small changes leave the camera alone, so that they can be seen. */
    if (another
        || (!document.isDragging() && Math.abs(Math.log(subject().diagonal() / size)) > 0.3)) {
      frame();
    }
  }

  void setDoing(Doing next) {
    doing = next;
    show(kit, part);
  }

  void reshuffle() {
    CompanionKit shown = kit;
    if (shown != null) {
      /* The next number may happen to look the same. */
      List<Mix.Choice> before = mix(shown, 0).parts();
      for (int tries = 0; tries < 20 && mix(shown, 0).parts().equals(before); tries++) {
        number = number % Companion.MIXES + 1;
      }
      show(shown, part);
    }
  }

  /** That of the first one. */
  Optional<Voice> voice() {
    return kit == null ? Optional.empty() : mix(kit, 0).voiceIn(kit);
  }

  @Override
  protected Bounds subject() {
    double bob = kit == null ? 0 : kit.sway().bob() / 2;
    return Bounds.around(
        IntStream.range(0, figurines.size())
            .boxed()
            .flatMap(
                i ->
                    figurines.get(i).bounds().grown(bob).corners().stream()
                        .map(Vec3.UP.times(bob)::plus)
                        .map(place(i)::point))
            .toList());
  }

  @Override
  protected void paint(Sketch sketch) {
    if (doing == Doing.CARRYING && !figurines.isEmpty()) {
      sketch.dot(figurines.get(0).hand(doing.mood(seconds)), Sketch.SELECTED);
    }
  }

  @Override
  protected Optional<Drag> press(Pixel at, Lens lens) {
    return Optional.empty();
  }

  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.SPACE) {
      reshuffle();
    }
    return event.getCode() == KeyCode.SPACE;
  }

  private Mix mix(CompanionKit shown, int index) {
    Mix mix = Mix.numbered(shown, number + (long) index * Companion.MIXES);
    return index == 0 && part != null ? mix.wearing(part) : mix;
  }

  private void pose() {
    show(
        IntStream.range(0, figurines.size())
            .boxed()
            .flatMap(
                i ->
                    Props.Prop.of(
                        doing == Doing.STILL
                            ? figurines.get(i).atRest()
                            : figurines.get(i).pose(doing.mood(seconds + 0.37 * i)),
                        place(i)))
            .toList(),
        hint());
  }

  private String hint() {
    if (kit == null || figurines.isEmpty()) {
      return "Add a torso, for the other parts to be joined to.";
    }
    String voice = voice().map(own -> "Voice: " + own.name()).orElse("No voice");
    return crowd.get() || !mix(kit, 0).equals(Mix.numbered(kit, number))
        ? voice
        : "Mix " + number + ". " + voice;
  }

  private Affine place(int index) {
    Vec3 size = figurines.get(0).bounds().size();
    double gap = Math.max(1.3 * size.x(), 0.8 * size.y());
    return Affine.of(
        Pose.ORIGIN.movedBy(
            new Vec3(
                -gap * (index % ABREAST), -1.25 * size.y() * Math.floorDiv(index, ABREAST), 0)),
        Vec3.ONE);
  }
}
