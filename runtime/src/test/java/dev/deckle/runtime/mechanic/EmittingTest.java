package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Plume;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.effect.PlayParticles;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.effect.StopParticles;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.SprayPreset;
import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmittingTest {
  private final Yard yard = new Yard();
  private final ParticleEffect smoke = effect(SprayPreset.SMOKE);
  private final ParticleEffect stars = effect(SprayPreset.STARS);

  private ParticleEffect effect(SprayPreset preset) {
    return yard.put(new ParticleEffect(Id.random(), Words.label(preset), List.of(preset.make())));
  }

  private static List<Plume> plumes(Drive drive) {
    return drive.game.world().spectacle().plumes();
  }

  private static long flowing(Drive drive) {
    return plumes(drive).stream().filter(plume -> !plume.isStopped()).count();
  }

  @Test
  void anEmitterIsInFullFlowAtTheStartAndPlaysOnlyWhileItsObjectIsInPlay() {
    SceneObject chimney = yard.add("Chimney", new Vec3(5, 3, 0), new Emitter(Ref.to(smoke)));
    yard.after(1, new Hide(Target.of(chimney)));
    yard.after(7, new Show(Target.of(chimney)));
    Drive drive = new Drive(yard);
    assertThat(plumes(drive))
        .singleElement()
        .satisfies(plume -> assertThat(plume.start()).isEqualTo(-smoke.longestLife()));
    assertThat(plumes(drive.idle(2))).singleElement().matches(Plume::isStopped, "still in the air");
    assertThat(plumes(drive.idle(4.5))).isEmpty();
    assertThat(flowing(drive.idle(1))).isOne();
  }

  @Test
  void aLoopIsNotDoubledAndStaysStoppedUntilItIsPlayedAgain() {
    SceneObject chimney = yard.add("Chimney", new Vec3(5, 3, 0), new Emitter(Ref.to(smoke)));
    PlayParticles play = new PlayParticles(Ref.to(smoke), Target.of(chimney), Vec3.ZERO);
    yard.after(0.1, play);
    yard.after(0.5, new StopParticles(null, Target.of(chimney)));
    yard.after(1, play, new SetProperty("emitter.amount", Target.of(chimney), Expression.of(3)));
    Drive drive = new Drive(yard);
    assertThat(plumes(drive.idle(0.3))).hasSize(1);
    assertThat(flowing(drive.idle(0.5))).isZero();
    assertThat(flowing(drive.idle(0.5))).isOne();
    assertThat(plumes(drive).get(1).settings().amount()).isEqualTo(3);
  }

  @Test
  void aBurstPlaysWhereACollectedCoinWasAndIsThenForgotten() {
    SceneObject coin = yard.box("Coin", new Vec3(0, 1, 0), Vec3.ONE.times(0.3), new Collectible());
    yard.rule(
        "Glitter",
        coin,
        Yard.with(
            new IsCollected(),
            Descriptor.of(IsCollected.class).fields().get(0).name(),
            Target.SELF),
        List.of(),
        new PlayParticles(Ref.to(stars), Target.SELF, Vec3.UP));
    Drive drive = new Drive(yard).idle(0.5);
    assertThat(drive.pieces(coin)).isEmpty();
    assertThat(plumes(drive))
        .singleElement()
        .satisfies(
            plume -> {
              assertThat(plume.isStopped()).isFalse();
              assertThat(plume.poseAt(1).position().distance(new Vec3(0, 2, 0))).isLessThan(1e-6);
            });
    assertThat(plumes(drive.idle(stars.length()))).isEmpty();
  }

  @Test
  void particlesAndShakeChangeNothingInTheGame() {
    long plain = new Drive(yard).hold(0.5, Vec3.FORWARD).game.digest();
    yard.after(
        0.1,
        new PlayParticles(Ref.to(stars), Target.PLAYER, Vec3.ZERO),
        new Shake(Tremor.Shaken.BOTH, 10, 1));
    Drive drive = new Drive(yard).hold(0.5, Vec3.FORWARD);
    assertThat(drive.game.world().spectacle().tremors()).hasSize(1);
    assertThat(drive.game.digest()).isEqualTo(plain);
    assertThat(drive.idle(1).game.world().spectacle().tremors()).isEmpty();
  }
}
