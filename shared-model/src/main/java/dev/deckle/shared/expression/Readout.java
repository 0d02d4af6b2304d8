package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Doc;

/** What an expression can ask about an object, after a dot: {@code player.speed}. */
public enum Readout {
  @Doc("How far along X it is, in metres.")
  X(Type.Kind.NUMBER),
  @Doc("How high it is, in metres.")
  Y(Type.Kind.NUMBER),
  @Doc("How far along Z it is, in metres.")
  Z(Type.Kind.NUMBER),
  @Doc("How far down the level's terrain it is, in metres. With no terrain, that is along -Z.")
  DISTANCE(Type.Kind.NUMBER),
  @Doc(
      "How far above the terrain it is, in metres. Beyond the terrain's edges, that is above the sea.")
  ALTITUDE(Type.Kind.NUMBER),
  @Doc("How fast it is moving, in metres a second.")
  SPEED(Type.Kind.NUMBER),
  @Doc("Whether it is in play: neither removed nor hidden.")
  EXISTS(Type.Kind.YES_OR_NO),
  @Doc("Whether it, or a piece of it, is free to fall.")
  LOOSE(Type.Kind.YES_OR_NO),
  @Doc("How many pieces it is in.")
  PIECES(Type.Kind.NUMBER),
  @Doc("How many strokes of paint are on it and its pieces.")
  STROKES(Type.Kind.NUMBER),
  @Doc("Whether the player carries it, or has hold of it.")
  HELD(Type.Kind.YES_OR_NO),
  @Doc("Whether it is a tool that the player has found, wherever it is now.")
  OWNED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is the player, standing on something.")
  GROUNDED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is the player, lower than standing.")
  CROUCHED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is the player, in a headset. It is known from a level's second tick on.")
  VR(Type.Kind.YES_OR_NO),
  @Doc("Whether it falls upwards.")
  FLIPPED(Type.Kind.YES_OR_NO),
  @Doc(
      "Which way it faces, in degrees: 0 along -Z, 90 along +X, which is right in a side-on level, and -90 along -X.")
  FACING(Type.Kind.NUMBER),
  @Doc(
      "How fast the player is running, in metres a second, leaving out jumps and whatever carries them.")
  PACE(Type.Kind.NUMBER),
  @Doc("Whether it is the checkpoint that the player would respawn at.")
  CURRENT(Type.Kind.YES_OR_NO),
  @Doc("Whether its Mover is under way.")
  MOVING(Type.Kind.YES_OR_NO),
  @Doc("How far along its Mover's path it is, from 0 to 1.")
  PROGRESS(Type.Kind.NUMBER),
  @Doc("How many of its Spawner's objects are still there.")
  SPAWNED(Type.Kind.NUMBER),
  @Doc("Whether its Joint still holds.")
  JOINED(Type.Kind.YES_OR_NO),
  @Doc("How far its hinge has turned, in degrees.")
  ANGLE(Type.Kind.NUMBER),
  @Doc("How many things are glued to it, directly or through loose things.")
  GLUED(Type.Kind.NUMBER),
  @Doc("How high its highest point is, or that of any loose thing that is glued to it, in metres.")
  TOP(Type.Kind.NUMBER),
  @Doc("Whether one of its model's animations is playing.")
  ANIMATING(Type.Kind.YES_OR_NO),
  @Doc("How far its Slider or Hinge is from where it was placed, in metres or degrees.")
  VALUE(Type.Kind.NUMBER),
  @Doc("How far open its Slider or Hinge is, from 0 to 1.")
  OPEN(Type.Kind.NUMBER),
  @Doc("The detent that its Slider or Hinge is nearest to, counting from 0 at the shut end.")
  DETENT(Type.Kind.NUMBER),
  @Doc("Whether its Slider or Hinge is locked, or its Keypad still waits for the right code.")
  LOCKED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is a companion that has been found.")
  FOUND(Type.Kind.YES_OR_NO),
  @Doc("For the player, how many companions have been found in this level.")
  COMPANIONS(Type.Kind.NUMBER),
  @Doc("Whether it is a character that has joined the party, placed or not.")
  RECRUITED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is a character in a chain.")
  PLACED(Type.Kind.YES_OR_NO),
  @Doc("Whether it is the character that the player would place next.")
  CHOSEN(Type.Kind.YES_OR_NO),
  @Doc("How many links a placed character or a mount point has.")
  LINKS(Type.Kind.NUMBER),
  @Doc("For the player, how many characters have joined the party in this level.")
  PARTY(Type.Kind.NUMBER),
  @Doc("For the player, how many of the party are not placed.")
  SPARE(Type.Kind.NUMBER),
  @Doc("How far up from level its -Z points, in degrees.")
  PITCH(Type.Kind.NUMBER),
  @Doc("How far its Projectile is charged, from 0 to 1.")
  CHARGE(Type.Kind.NUMBER),
  @Doc("How many seconds of thrust its Projectile has left.")
  FUEL(Type.Kind.NUMBER),
  @Doc("Whether its Projectile has been launched, and has not come to rest.")
  FLYING(Type.Kind.YES_OR_NO),
  @Doc("Whether its Projectile is burning fuel.")
  BOOSTING(Type.Kind.YES_OR_NO),
  @Doc("How often its Projectile has bounced in this flight.")
  BOUNCES(Type.Kind.NUMBER),
  @Doc("Whether its Projectile has come to rest.")
  LANDED(Type.Kind.YES_OR_NO),
  @Doc("Whether its Button is down.")
  PRESSED(Type.Kind.YES_OR_NO),
  @Doc("What has been typed on its Keypad, as a number.")
  TYPED(Type.Kind.NUMBER),
  @Doc("How many digits have been typed on its Keypad.")
  DIGITS(Type.Kind.NUMBER),
  @Doc("Whether something is seated in its Socket.")
  FILLED(Type.Kind.YES_OR_NO);
  private final Type.Kind kind;

  Readout(Type.Kind kind) {
    this.kind = kind;
  }

  public Type type() {
    return Type.of(kind);
  }
}
