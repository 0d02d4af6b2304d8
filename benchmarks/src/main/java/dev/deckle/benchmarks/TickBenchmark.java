package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times a tick of a game with 300 awake crates and 100 rules, beside bare Minie stepping the same
 * crates.
 */
final class TickBenchmark {
  private static final int CRATES = 300;
  private static final int RULES = 100;
  private static final int TICKS_A_SECOND = 90;
  private static final int SECONDS = 120;
  private static final float HOP = 1.5f;
  private static final float MARGIN = (float) RigidBody.MARGIN;

  private TickBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.file("tick"), "Benchmark");
    figures.put("bodies", CRATES).put("rules", RULES);
    measure(folder, 1, figures.putObject("apart"));
    measure(folder, 3, figures.putObject("stacked"));
  }

  private static void measure(ProjectFolder folder, int storeys, ObjectNode figures) {
    List<Vec3> feet =
        IntStream.range(0, CRATES)
            .mapToObj(
                i -> {
                  int stack = i / storeys;
                  int row = stack / 20;
                  return new Vec3(stack % 20 * 2 - 20, i % storeys * 1.02 + 0.02, -4 - row * 2);
                })
            .toList();
    Level level = Descriptor.with(NewObjects.asset(Level.class, folder.saved()), "name", "Crates");
    Project project = withCrates(folder, level, feet);
    folder.problems(project).stream()
        .filter(Problem::isError)
        .findFirst()
        .ifPresent(
            problem -> {
              throw new IllegalStateException(problem.toString());
            });
    Game game = new Game(project, folder.models(), level, "en");
    InputFrame idle = InputFrame.idle(game.startingLook());

    PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    space.useDeterministicDispatch(true);
    space.setForceUpdateAllAabbs(false);
    space.addCollisionObject(bareBox(new Vec3(0, -0.5, 0), new Vec3(100, 1, 100), 0));
    List<PhysicsRigidBody> crates =
        feet.stream().map(foot -> bareBox(foot.plus(Vec3.UP.times(0.5)), Vec3.ONE, 10)).toList();
    crates.forEach(space::addCollisionObject);

    // The two take turns by the second, so that a busy machine slows both alike.
    double[] ours = new double[SECONDS];
    double[] bare = new double[SECONDS];
    for (int second = 0; second < SECONDS; second++) {
      ours[second] = microsATick(() -> game.step(idle));
      bare[second] = microsATick(() -> space.update(1f / TICKS_A_SECOND, 0));
      if (!crates.stream().allMatch(PhysicsRigidBody::isActive)) {
        throw new IllegalStateException("A crate fell asleep");
      }
      for (PhysicsRigidBody crate : crates) {
        crate.setLinearVelocity(crate.getLinearVelocity(null).addLocal(0, HOP, 0));
        crate.activate(true);
      }
    }
    if (game.world().entities().stream().filter(entity -> entity.source().has(Tags.class)).count()
            != CRATES
        || !game.faults().isEmpty()) {
      throw new IllegalStateException("The game lost a crate or stopped a rule");
    }
    double tick = Benchmarks.percentile(ours, 0.5);
    double step = Benchmarks.percentile(bare, 0.5);
    figures
        .put("tickMicros", Math.round(tick))
        .put("bareMinieMicros", Math.round(step))
        .put("ratio", Numbers.round(tick / step, 2));
  }

  private static double microsATick(Runnable tick) {
    return Benchmarks.millis(() -> IntStream.range(0, TICKS_A_SECOND).forEach(each -> tick.run()))
        * 1000
        / TICKS_A_SECOND;
  }

  /** Shaped and tuned as the game makes a box. */
  private static PhysicsRigidBody bareBox(Vec3 centre, Vec3 size, float mass) {
    HullCollisionShape hull =
        new HullCollisionShape(
            Bounds.centred(size).corners().stream().map(TickBenchmark::vector).toList());
    hull.setMargin(MARGIN);
    PhysicsRigidBody body = new PhysicsRigidBody(hull, mass);
    body.setFriction((float) Math.sqrt(new Body().friction()));
    body.setAngularDamping(0.3f);
    body.setPhysicsLocation(vector(centre));
    return body;
  }

  private static Vector3f vector(Vec3 point) {
    return new Vector3f((float) point.x(), (float) point.y(), (float) point.z());
  }

  private static Project withCrates(ProjectFolder folder, Level empty, List<Vec3> feet) {
    Ground ground = Ground.under(folder, empty);
    Project project = ground.project();
    Tag tag = new Tag();
    Variable score = new Variable();
    Signal signal = new Signal();
    InputAction input = new InputAction();
    List<Component> crate = ground.crate(new Tags(List.of(Ref.to(tag))));
    List<SceneObject> crates =
        feet.stream()
            .map(foot -> new SceneObject(Id.random(), "Crate", new Placement().at(foot), crate))
            .toList();
    SceneObject zone =
        new SceneObject(Id.random(), "Zone", new Placement().at(feet.get(0)), List.of(new Zone()));
    Action count =
        new SetVariable(Ref.to(score), Target.SELF, SetVariable.Change.ADD, Expression.of(1));
    List<Rule> rules = new ArrayList<>();
    rules.add(
        rule(
            new Timer(Timer.Repeat.REPEATEDLY, 1),
            List.of(),
            new Push(Target.of(tag), Push.Direction.UP, Expression.of(HOP))));
    while (rules.size() < RULES) {
      int n = rules.size();
      Target one = Target.of(crates.get(n));
      List<Condition> scored =
          List.of(new Compare(Expression.of(score), Comparison.AT_LEAST, Expression.of(n * 100)));
      rules.add(
          switch (n % 10) {
            case 0, 1, 2 -> rule(new BecomesTrue(), scored, count);
            case 3 ->
                rule(
                    new BecomesTrue(),
                    List.of(new IsNear(Target.PLAYER, Expression.of(1), one)),
                    count);
            case 4 -> rule(new Timer(Timer.Repeat.REPEATEDLY, n / 100.0), scored, count);
            case 5 ->
                rule(
                    new Timer(Timer.Repeat.REPEATEDLY, n / 20.0),
                    List.of(),
                    new Send(Ref.to(signal), Target.ANYTHING, Expression.of(0)));
            case 6 -> rule(new Hears(Ref.to(signal)), scored, count);
            case 7 -> rule(new Touches(one, Target.ANYTHING), List.of(), count);
            case 8 -> rule(new EntersZone(Target.of(zone), Target.of(tag)), List.of(), count);
            default -> rule(new Presses(Presses.Moment.PRESSES, Ref.to(input)), scored, count);
          });
    }
    return project
        .with(project.settings().declaring(tag).declaring(score).declaring(signal).declaring(input))
        .with(
            ObjectEdits.add(project.find(empty.id(), Level.class).orElseThrow(), crates)
                .with(zone)
                .withRules(rules));
  }

  private static Rule rule(
      dev.deckle.shared.rule.Event when, List<Condition> conditions, Action action) {
    return new Rule(Id.random(), "Rule", null, when, conditions, false, 0, List.of(action));
  }
}
