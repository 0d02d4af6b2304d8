package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Swatches;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real player in its own JVM, in a real window. */
class PlayerTest {
  private static final int WIDTH = 320;
  private static final int HEIGHT = 180;
  private static final Colour RED = new Colour(0xff0000);

  @TempDir Path scratch;
  private final Yard yard = new Yard();

  private ProcessBuilder player(String language, Object... options) throws IOException {
    Path project = scratch.resolve("project");
    if (!Files.exists(project)) {
      yard.saveTo(project);
    }
    ProcessBuilder command =
        new ProcessBuilder(
            Checkout.java(
                language,
                PlayerMain.class,
                Stream.concat(
                        Stream.of(project, "--size", WIDTH + "x" + HEIGHT), Stream.of(options))
                    .toArray()));
    // A driver that does not exist leaves OpenAL with no device, whatever this machine has.
    command.environment().put("ALSOFT_DRIVERS", "none-such");
    return command;
  }

  private BufferedImage picture(String language, Object... options) throws Exception {
    Path file = scratch.resolve("picture.png");
    Checkout.Result result =
        Checkout.run(
            player(
                language,
                Stream.concat(Stream.of("--screenshot", file), Stream.of(options)).toArray()));
    assertThat(result.exit()).as(result.err()).isZero();
    return ImageIO.read(file.toFile());
  }

  private static long reds(BufferedImage picture) {
    return Arrays.stream(picture.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH))
        .mapToObj(Colour::new)
        .filter(pixel -> pixel.red() > 120 && pixel.green() < 70 && pixel.blue() < 70)
        .count();
  }

  @Test
  void withNoSoundDeviceItDrawsTheWorldAndTheSystemsLanguage() throws Exception {
    yard.rule(
        new LevelStarts(),
        new PlayTimeline(
            Ref.to(
                yard.timeline(
                    0,
                    0,
                    new ShowText(
                        yard.string("text", "en", "I", "tr", "IIIIII"), true, 80, 20, RED)))));
    BufferedImage turkish = picture("tr", "--frames", 3);
    Colour sky = new Colour(turkish.getRGB(5, 5));
    Colour ground = new Colour(turkish.getRGB(5, HEIGHT - 5));
    assertThat(sky.blue() - sky.red()).isGreaterThan(60);
    assertThat(Math.abs(ground.blue() - ground.red())).isLessThan(25);
    assertThat((double) reds(turkish) / reds(picture("tr", "--frames", 3, "--locale", "en")))
        .isBetween(4.5, 7.5);
  }

  @Test
  void aRuleSwitchesToACameraThatSeesALampsLight() throws Exception {
    Vec3 behind = new Vec3(0, 0, 20);
    yard.add("Lamp", behind.plus(Vec3.UP), new Light(RED, 20, 6));
    yard.put(
        yard.ground.with(
            Yard.with(
                yard.ground.component(Look.class).orElseThrow(), "tint", new Colour(0x707070))));
    SceneObject camera =
        yard.put(
            yard.add("Camera", Vec3.ZERO, new Viewpoint(20))
                .placed(new Placement(behind.withAxis(1, 4), new Vec3(-90, 0, 0), Vec3.ONE)));
    yard.rule(new LevelStarts(), new SwitchCamera(Yard.ref(camera)));
    assertThat(reds(picture("en", "--frames", 3))).isGreaterThan(WIDTH * HEIGHT / 2);
  }

  @Test
  void aTextureIsLaidBySizeOnAScaledBoxAndItsHolesShowWhatGlowsBehind() throws Exception {
    Texture texture = new Texture();
    Material stripes =
        yard.put(
            Yard.with(new Material(), "texture", Ref.to(texture), "size", 2.0, "cutOut", true));
    Material lamp =
        yard.put(Yard.with(new Material(), "colour", new Colour(0x00ff00), "glow", 1.0));
    for (Material worn : List.of(stripes, lamp)) {
      SceneObject wall = yard.box("Wall", Vec3.ZERO, Vec3.ONE);
      yard.put(
          wall.placed(
                  new Placement(
                      new Vec3(0, 5, worn.equals(lamp) ? -4.1 : -4),
                      Vec3.ZERO,
                      new Vec3(40, 10, 0.01)))
              .with(Yard.with(wall.component(Look.class).orElseThrow(), "material", Ref.to(worn))));
    }
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    folder.save(
        folder
            .models()
            .add(
                folder.saved(),
                texture,
                "png",
                Swatches.stripes("png", 64, 64, 0xffff0000, 0x000000ff)));
    BufferedImage picture = picture("en", "--frames", 3);
    double pixelsPerMetre =
        HEIGHT / 2.0 / Math.tan(Math.toRadians(new Viewpoint().fieldOfView() / 2)) / 4;
    for (int metre = -3; metre < 3; metre++) {
      Colour seen =
          new Colour(
              picture.getRGB((int) (WIDTH / 2.0 + (metre + 0.5) * pixelsPerMetre), HEIGHT / 3));
      assertThat(
              metre % 2 == 0
                  ? seen.red() > 120 && seen.green() < 70
                  : seen.green() == 255 && seen.red() < 70)
          .as("%s at %d m", seen.hex(), metre)
          .isTrue();
    }
  }

  @Test
  void onlyAShinyMaterialMirrorsALamp() throws Exception {
    Material black = yard.put(Yard.with(new Material(), "colour", Colour.BLACK));
    SceneObject wall = yard.box("Wall", new Vec3(0, 5, -3), new Vec3(40, 10, 1));
    yard.put(
        wall.with(Yard.with(wall.component(Look.class).orElseThrow(), "material", Ref.to(black))));
    yard.add("Lamp", new Vec3(0, 1.6, 0), new Light(RED, 5, 10));
    assertThat(reds(picture("en", "--frames", 3))).isZero();
    ProjectFolder folder = new ProjectFolder(scratch.resolve("project"));
    folder.save(folder.saved().with(Yard.with(black, "shine", 1.0)));
    assertThat(reds(picture("en", "--frames", 3))).isBetween(100L, WIDTH * HEIGHT / 10L);
  }

  @Test
  void aCutShowsItsCapAndIsHeard() throws Exception {
    yard.add("Scissors", Vec3.UP, new Scissors());
    yard.box(
        "Beam",
        new Vec3(0, 1.6, -2),
        new Vec3(2, 0.8, 0.8),
        new Body(),
        new Cuttable(RED, List.of(new Vec3(-1, 0, 0))));
    yard.put(
        new Playthrough(
            Id.random(),
            "Cut",
            Ref.to(yard.level()),
            List.of(
                new CutAt(new Vec3(0, 1.6, -2), 0),
                new WalkTo(new Vec3(3, 0, 0)),
                new WalkTo(new Vec3(2.4, 0, -0.5)))));
    yard.rule(
        new IsCut(Target.ANYTHING),
        new PlaySound(Ref.to(Tones.event(yard, "snip", "loops", true))));
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    folder.save(
        folder
            .models()
            .add(
                folder.saved(),
                folder.saved().all(Sound.class).get(0),
                "wav",
                Tones.wav(0.1, time -> 0.5 * Tones.sine(440, time))));
    Path sound = scratch.resolve("sound.wav");
    Path file = scratch.resolve("picture.png");
    ProcessBuilder command = player("en", "--playthrough", "cut", "--screenshot", file);
    command.environment().remove("ALSOFT_DRIVERS");
    command
        .environment()
        .put(
            "ALSOFT_CONF",
            Files.writeString(
                    scratch.resolve("sound.conf"),
                    "[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile=" + sound + "\n")
                .toString());
    assertThat(Checkout.run(command).out()).startsWith("passed");
    assertThat(reds(ImageIO.read(file.toFile()))).isGreaterThan(300);
    byte[] samples = Files.readAllBytes(sound);
    assertThat(
            IntStream.range(100, samples.length / 2)
                .map(i -> Math.abs(samples[2 * i + 1]))
                .max()
                .orElseThrow())
        .isGreaterThan(4);
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
  void realKeysWalkPauseAndQuit() throws Exception {
    yard.rule(
        new EntersZone(Target.of(yard.add("Zone", new Vec3(0, 0, -4), new Zone())), Target.PLAYER),
        new PlayTimeline(Ref.to(yard.timeline(0, 0, new FadeScreen(RED, 100)))));
    Process game =
        player("en", "--new-game")
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve("log").toFile())
            .start();
    try {
      String window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Test$").strip();
      xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window, "keydown", "w");

      long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
      while (reds(screen()) < WIDTH * HEIGHT / 2) {
        assertThat(System.nanoTime()).as("the player walks into the zone").isLessThan(deadline);
        // The window exists before the game listens to it, so the first press may go unheard.
        xdotool("keyup", "w", "keydown", "w", "sleep", "0.3");
      }
      xdotool("keyup", "w");
      do {
        assertThat(System.nanoTime())
            .as("the pause menu quits")
            .isLessThan(deadline + TimeUnit.MINUTES.toNanos(1));
        // Quit is the last, and the focus comes round. Keys that share a slow frame continue
        // instead.
        xdotool("key", "Escape", "sleep", "0.4", "key", "Up", "sleep", "0.4", "key", "Return");
      } while (!game.waitFor(3, TimeUnit.SECONDS));
      assertThat(game.exitValue()).isZero();
    } finally {
      game.destroyForcibly();
      xdotool("keyup", "w");
    }
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
  void pastTheTitleNamedInputsLeadToALevelWithItsOwnSkyAndQuit() throws Exception {
    InputAction next = yard.declare(new InputAction(Id.random(), "next", InputAction.Button.M));
    InputAction leave =
        yard.declare(new InputAction(Id.random(), "leave", InputAction.Button.DIGIT_0));
    Level dusk =
        yard.put(
            new Level(
                Id.random(),
                "Dusk",
                Yard.with(new Sky(), "top", RED, "horizon", RED),
                Stream.of(yard.player, yard.ground)
                    .map(object -> Yard.with(object, "id", Id.random()))
                    .toList(),
                List.of(
                    Yard.with(
                        new Rule(),
                        "when",
                        new Presses(Presses.Moment.PRESSES, Ref.to(leave)),
                        "actions",
                        List.of(new Quit())))));
    yard.rule(new Presses(Presses.Moment.PRESSES, Ref.to(next)), new GoToLevel(Ref.to(dusk)));
    Process game =
        player("en")
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve("log").toFile())
            .start();
    try {
      String window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Test$").strip();
      xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window);
      long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
      while (reds(screen()) < WIDTH * HEIGHT / 3) {
        assertThat(System.nanoTime()).as("the sky turns red").isLessThan(deadline);
        xdotool("key", "Return", "key", "m", "sleep", "0.3");
      }
      xdotool("key", "0");
      assertThat(game.waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(game.exitValue()).isZero();
    } finally {
      game.destroyForcibly();
    }
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
  void aGamepadIsHeardThroughGlfwAndUnpluggingItIsTold() throws Exception {
    Path driver = scratch.resolve("gamepad.so");
    Checkout.Result built =
        Checkout.run(
            new ProcessBuilder(
                "cc",
                "-shared",
                "-fPIC",
                "-o",
                driver.toString(),
                Checkout.HOME.resolve("runtime/src/test/resources/gamepad/gamepad.c").toString(),
                "-ldl"));
    assertThat(built.exit()).as(built.err()).isZero();
    Files.createFile(scratch.resolve("event0"));
    ProcessBuilder command = player("en", "--new-game").redirectErrorStream(true);
    command
        .environment()
        .putAll(Map.of("LD_PRELOAD", driver.toString(), "DEVICES", scratch.toString()));
    Process game = command.start();
    try {
      CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(game::destroyForcibly);
      assertThat(
              game.inputReader()
                  .lines()
                  .anyMatch(line -> line.startsWith("The gamepad has been disconnected.")))
          .isTrue();
    } finally {
      game.destroyForcibly();
    }
  }

  @Test
  void failuresAreToldWithTheirExitCodes() throws Exception {
    assertThat(Checkout.run(player("en", "--level", "Moon")))
        .satisfies(
            result ->
                assertThat(result.exit() + result.err())
                    .startsWith("1")
                    .contains("No level is called “Moon”. It has: Yard."));
    assertThat(Checkout.run(player("en", "--headless")).exit()).isEqualTo(2);
    ProcessBuilder blind = player("en", "--frames", 1);
    blind.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
    assertThat(Checkout.run(blind))
        .satisfies(
            result ->
                assertThat(result.exit() + result.err())
                    .startsWith("1")
                    .contains("No window could be opened")
                    .doesNotContain("\tat "));
  }

  private BufferedImage screen() throws Exception {
    Path file = scratch.resolve("screen.png");
    Checkout.run(new ProcessBuilder("import", "-window", "root", file.toString()));
    return ImageIO.read(file.toFile());
  }

  private static String xdotool(String... words) throws Exception {
    return Checkout.run(
            new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(words)).toList()))
        .out();
  }
}
