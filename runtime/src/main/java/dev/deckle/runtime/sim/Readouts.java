package dev.deckle.runtime.sim;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Answers what expressions ask about objects. Yes is 1 and no is 0. */
public final class Readouts {
  private final World world;
  private final Map<Readout, ToDoubleFunction<Entity>> offered = new EnumMap<>(Readout.class);

  private final Set<Readout> evenHidden = EnumSet.noneOf(Readout.class);

  Readouts(World world) {
    this.world = world;
    offer(Readout.X, entity -> entity.pose().position().x());
    offer(Readout.Y, entity -> entity.pose().position().y());
    offer(Readout.Z, entity -> entity.pose().position().z());
    offer(Readout.SPEED, Entity::speed);
    offer(Readout.PIECES, entity -> world.piecesOf(entity.id()).size());
    offerYesOrNo(Readout.EXISTS, entity -> true);
    offerYesOrNo(
        Readout.LOOSE, entity -> world.piecesOf(entity.id()).stream().anyMatch(Entity::isLoose));
    offerYesOrNo(Readout.HELD, entity -> entity.isInHand() || world.hands().hold(entity));
    offerYesOrNo(
        Readout.CROUCHED,
        entity ->
            entity == world.player()
                && world.presence().bearing().height()
                    < entity.settings(Player.class).height() - 0.01);
    offerYesOrNo(
        Readout.VR, entity -> entity == world.player() && world.presence().roaming().isWorn());
    offerYesOrNo(Readout.FLIPPED, entity -> world.physics().isUpsideDown());
    offer(
        Readout.PACE,
        entity ->
            entity == world.player()
                ? world.presence().bearing().velocity().horizontal().length()
                : 0);
    offer(
        Readout.FACING,
        entity -> {
          Vec3 way =
              entity == world.player()
                  ? world.presence().bearing().facing()
                  : entity.pose().ahead().direction();
          return Numbers.round(Math.toDegrees(StrictMath.atan2(way.x(), -way.z())), 3);
        });
    offerYesOrNo(
        Readout.GROUNDED,
        entity -> entity == world.player() && world.presence().bearing().grounded());
  }

  public void offer(Readout readout, ToDoubleFunction<Entity> answer) {
    offered.put(readout, answer);
  }

  /** Any other readout of a hidden object is zero. */
  public void offerEvenHidden(Readout readout, ToDoubleFunction<Entity> answer) {
    evenHidden.add(readout);
    offer(readout, answer);
  }

  public void offerYesOrNo(Readout readout, Predicate<Entity> answer) {
    offer(readout, entity -> answer.test(entity) ? 1 : 0);
  }

  double read(Id object, Readout readout) {
    return (evenHidden.contains(readout) ? world.find(object) : world.inPlay(object))
        .map(requireNonNull(offered.get(readout), readout::name)::applyAsDouble)
        .orElse(0.0);
  }
}
