package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.linking.ChainLink;
import dev.deckle.shared.linking.LinkLine;
import dev.deckle.shared.linking.Mount;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;

/** Says in lines what linking would do. No two meanings differ by colour alone. */
record LinkMarks(Chalk chalk, Building building) {
  private static final Colour GOOD = new Colour(0x7dffc4);
  private static final Colour BAD = new Colour(0xff6b5e);
  private static final Colour GOLD = new Colour(0xffd166);

  /** In metres: the player's range is shown from this far within it. */
  private static final double NEAR_RANGE = 0.7;

  /** In pixels. */
  private static final double SIGN = 9;

  void mounts(Bounds seen, boolean withReach) {
    for (Mount mount : building.site().mountsIn(seen)) {
      if (withReach) {
        chalk.dashes(chalk.circle(mount.point(), mount.reach()), 6, new Chalk.Ink(GOLD, 1.6, 0.9));
      }
      chalk.loop(chalk.circle(mount.point(), 6 * chalk.pixel()), new Chalk.Ink(GOLD, 3, 1));
    }
    chalk.lift();
  }

  /** Both ends go with what is drawn, which is a part of a tick behind the site. */
  void links(World world, double share, boolean aiming) {
    Chalk.Ink ink = new Chalk.Ink(GOLD, aiming ? 3 : 2.2, 1);
    for (LinkLine line : building.site().lines()) {
      ChainLink link = line.link();
      knotted(
          drawn(world, link.character(), share).toWorld(link.onCharacter()),
          link.toMount() ? line.to() : drawn(world, link.other(), share).toWorld(link.onOther()),
          ink);
    }
    chalk.lift();
  }

  /** The outline is whole where it may be placed, and broken round a sign where it may not. */
  void prospect(Prospect prospect, Vec3 jolt) {
    List<Vec3> corners =
        prospect.outline().cornersAt(prospect.perch()).stream().map(jolt::plus).toList();
    range(prospect.centre());
    if (prospect.isLegal()) {
      chalk.loop(corners, new Chalk.Ink(GOOD, 3, 1));
    } else {
      Chalk.Ink ink =
          new Chalk.Ink(prospect.verdict() == Prospect.Verdict.OVERLAPS ? BAD : Colour.WHITE, 2, 1);
      if (prospect.verdict() == Prospect.Verdict.OVERLAPS) {
        prospect.overlaps().forEach(region -> chalk.hatch(region, 45, ink));
      }
      chalk.dashes(corners, 7, ink);
    }
    chalk.lift();
    prospect
        .links()
        .forEach(
            line ->
                knotted(
                    line.from(),
                    line.to(),
                    new Chalk.Ink(
                        prospect.isLegal() ? GOOD : Colour.WHITE,
                        prospect.isLegal() ? 4.5 : 2,
                        1)));
    chalk.lift();
    if (!prospect.isLegal()) {
      bar(prospect.centre().plus(jolt));
    }
  }

  /** The first is the one that is aimed at. Each has an arrow that points home. */
  void taking(List<List<Vec3>> outlines) {
    for (int i = 0; i < outlines.size(); i++) {
      chalk.loop(outlines.get(i), new Chalk.Ink(Colour.WHITE, i == 0 ? 4.5 : 2.2, 1));
    }
    chalk.lift();
    for (List<Vec3> outline : outlines) {
      Vec3 middle = Bounds.around(outline).centre().withAxis(2, 0);
      Vec3 home =
          building.reachesFrom().withAxis(2, 0).minus(middle).unit().times(SIGN * chalk.pixel());
      Chalk.Ink ink = new Chalk.Ink(Colour.WHITE, 3.5, 1);
      chalk.line(middle.minus(home), middle.plus(home), ink);
      chalk.line(middle.plus(Vec3.BACK.cross(home).times(0.8)), middle.plus(home), ink);
      chalk.line(middle.minus(Vec3.BACK.cross(home).times(0.8)), middle.plus(home), ink);
    }
    chalk.lift();
  }

  /** Where a stick or keys have it, nothing else shows the cursor. */
  void cursor(Vec3 point) {
    chalk.dot(point, new Chalk.Ink(Colour.WHITE, 6, 1));
  }

  /** An outline that swells and fades as a character lands, from 0 to 1. */
  void ripple(List<Vec3> corners, double share) {
    Vec3 middle = Bounds.around(corners).centre();
    chalk.loop(
        corners.stream().map(corner -> middle.towards(corner, 1 + 0.35 * share)).toList(),
        new Chalk.Ink(GOOD, 3, 1).faded(1 - share));
    chalk.lift();
  }

  List<Vec3> outlineOf(World world, Id placed, double share) {
    return building
        .outlineOf(world.find(placed).orElseThrow())
        .cornersAt(drawn(world, placed, share));
  }

  private Perch drawn(World world, Id placed, double share) {
    return Perch.of(world.find(placed).orElseThrow().poseAt(share));
  }

  private void range(Vec3 centre) {
    double range = building.settings().orElseThrow().range();
    Vec3 from = building.reachesFrom().withAxis(2, 0);
    double nearness = Math.min(1, 1 + (centre.distance(from) - range) / NEAR_RANGE);
    if (nearness > 0) {
      chalk.dashes(
          chalk.circle(from, range),
          Math.max(10, range / chalk.pixel() / 100),
          new Chalk.Ink(Colour.WHITE, 1.6, 0.8 * nearness));
    }
  }

  private void knotted(Vec3 from, Vec3 to, Chalk.Ink ink) {
    Chalk.Ink knot = new Chalk.Ink(ink.colour(), 2.2 * ink.width(), ink.opacity());
    chalk.line(from, to, ink);
    chalk.dot(from, knot);
    chalk.dot(to, knot);
  }

  /** A ring with a stroke through it, on white. */
  private void bar(Vec3 at) {
    Vec3 arm = new Vec3(0.7, -0.7, 0).times(SIGN * chalk.pixel());
    chalk.dot(at, new Chalk.Ink(Colour.WHITE, 2 * SIGN, 1));
    chalk.loop(chalk.circle(at, SIGN * chalk.pixel()), new Chalk.Ink(BAD, 3.5, 1));
    chalk.line(at.minus(arm), at.plus(arm), new Chalk.Ink(BAD, 3.5, 1));
    chalk.lift();
  }
}
