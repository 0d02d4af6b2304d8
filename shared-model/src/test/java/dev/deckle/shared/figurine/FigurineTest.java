package dev.deckle.shared.figurine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Kits;
import dev.deckle.shared.Puppet;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.PartSocket;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FigurineTest {
  private final Yard yard = new Yard();
  private final Figurines figurines = new Figurines(yard);

  @Test
  void itStandsOnItsOriginWithOneArmMirroredForTheOtherSide() {
    Figurine figurine = assemble(Kits.boxes(yard, 1));
    assertThat(figurine.bounds().min().distance(new Vec3(-0.14, 0, -0.1))).isLessThan(1e-6);
    assertThat(figurine.bounds().max().distance(new Vec3(0.14, 0.6, 0.1))).isLessThan(1e-6);
    assertThat(figurine.atRest()).hasSize(5);
  }

  @Test
  void everyJointStaysInItsSocketHoweverThePartsAreSizedTurnedAndMoved() {
    Random random = new Random(1);
    CompanionKit plain = Kits.boxes(yard, 1);
    Supplier<Vec3> any =
        () ->
            new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    CompanionKit kit =
        plain.withParts(
            plain.parts().stream()
                .map(
                    part ->
                        Yard.with(
                            part,
                            "size",
                            random.nextDouble(0.2, 3),
                            "turn",
                            any.get().times(180),
                            "joint",
                            any.get(),
                            "neck",
                            new PartSocket(any.get(), any.get().times(90))))
                .toList());
    Figurine figurine = assemble(kit);
    for (int i = 0; i < 200; i++) {
      List<Figurine.Posed> parts =
          figurine.pose(
              new Mood(
                  random.nextDouble(100_000),
                  random.nextDouble(),
                  random.nextDouble(),
                  random.nextDouble()));
      Figurine.Posed torso = parts.get(0);
      for (Figurine.Posed part : parts.subList(1, 5)) {
        Vec3 joint =
            part.limb()
                .part()
                .joint()
                .times(
                    part.limb().place() == CompanionPart.Role.LEFT_ARM
                        ? new Vec3(-1, 1, 1)
                        : Vec3.ONE);
        assertThat(
                part.toCompanion()
                    .point(joint)
                    .distance(
                        torso
                            .toCompanion()
                            .point(torso.limb().part().socket(part.limb().place()).point())))
            .isLessThan(1e-9);
      }
    }
  }

  @Test
  void aHeadGoesAlongWithTheNeckOfAnAnimatedTorso() {
    CompanionKit kit =
        new CompanionKit()
            .withParts(
                List.of(
                    Yard.with(
                        Kits.part(yard, CompanionPart.Role.TORSO, Puppet.mesh()),
                        "neck",
                        new PartSocket(new Vec3(0.25, 2, 0), Vec3.ZERO)),
                    Kits.part(yard, CompanionPart.Role.HEAD, Shapes.box(Vec3.ZERO, Vec3.ONE))));
    /* Half-way through its beat, the strip has bent by 45° about its knee. */
    List<Figurine.Posed> parts =
        assemble(kit).pose(Mood.CALM.at(1000.5 * kit.sway().beat() + 1e-6));
    Vec3 neck = Vec3.UP.plus(Quat.around(Vec3.BACK, 45).turn(new Vec3(0.25, 1, 0)));
    assertThat(parts.get(1).pose().position().distance(parts.get(0).toCompanion().point(neck)))
        .isLessThan(1e-4);
  }

  @Test
  void theHandIsHeldOutInFrontToCarry() {
    Figurine figurine = assemble(Kits.boxes(yard, 1));
    assertThat(figurine.hand(Mood.CALM).z()).isCloseTo(0, within(1e-9));
    assertThat(figurine.hand(new Mood(0, 0, 1, 0)).z()).isLessThan(-0.15);
  }

  @Test
  void neighbouringNumbersUseEveryPartAndVoice() {
    CompanionKit kit =
        Yard.with(
            Kits.boxes(yard, 4),
            "voices",
            Stream.of("Low", "High", "Shy")
                .map(name -> Yard.with(new Voice(), "name", name))
                .toList());
    List<Mix> mixes =
        IntStream.rangeClosed(1, 30).mapToObj(number -> Mix.numbered(kit, number)).toList();
    assertThat(mixes.stream().flatMap(mix -> mix.parts().stream()).map(Mix.Choice::part).distinct())
        .hasSize(16);
    assertThat(mixes.stream().map(mix -> mix.voiceIn(kit)).distinct()).hasSize(3);
    assertThat(Mix.numbered(kit, 7)).isEqualTo(mixes.get(6));
  }

  @Test
  void aPartThatHasLeftTheKitGivesWayToAnotherAndWithNoTorsoThereIsAWarning() {
    CompanionKit kit = Kits.boxes(yard, 2);
    Mix mix = Mix.numbered(kit, 1);
    CompanionPart torso = mix.partIn(CompanionPart.Role.TORSO, kit).orElseThrow();
    assertThat(
            figurines
                .assemble(
                    kit.withParts(
                        kit.parts().stream().filter(part -> !part.equals(torso)).toList()),
                    mix,
                    yard.project)
                .orElseThrow()
                .atRest())
        .hasSize(5);
    CompanionKit bare = yard.put(kit.withParts(kit.partsFor(CompanionPart.Role.HEAD)));
    assertThat(figurines.assemble(bare, mix, yard.project)).isEmpty();
    assertThat(Validation.of(yard.project, yard))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("no torso");
  }

  @Test
  void aCompanionWithABodyIsAnError() {
    yard.box(
        "Pip",
        Vec3.ONE,
        Vec3.ONE,
        new Body(),
        Yard.with(new Companion(), "kit", Ref.to(Kits.boxes(yard, 1))));
    assertThat(Validation.of(yard.project, yard))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("cannot have a Body");
  }

  private Figurine assemble(CompanionKit kit) {
    return figurines.assemble(kit, Mix.numbered(kit, 1), yard.project).orElseThrow();
  }
}
