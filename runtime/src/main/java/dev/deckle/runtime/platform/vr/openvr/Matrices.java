package dev.deckle.runtime.platform.vr.openvr;

import com.jme3.math.Quaternion;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.stream.IntStream;
import org.lwjgl.openvr.HmdMatrix34;
import org.lwjgl.openvr.TrackedDevicePose;
import org.lwjgl.openvr.VR;

/** Reads OpenVR's matrices: three rows of four, in the same axes as the game's. */
final class Matrices {
  private Matrices() {}

  static Pose pose(HmdMatrix34 matrix) {
    Quaternion turn =
        new Quaternion()
            .fromRotationMatrix(
                matrix.m(0),
                matrix.m(1),
                matrix.m(2),
                matrix.m(4),
                matrix.m(5),
                matrix.m(6),
                matrix.m(8),
                matrix.m(9),
                matrix.m(10));
    return new Pose(
        new Vec3(matrix.m(3), matrix.m(7), matrix.m(11)),
        new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).unit());
  }

  /**
   * A device that is out of sight may still be called valid while the runtime guesses, and its
   * guesses fly off.
   */
  static boolean isTracked(TrackedDevicePose device) {
    if (!device.bDeviceIsConnected()
        || !device.bPoseIsValid()
        || device.eTrackingResult() == VR.ETrackingResult_TrackingResult_Running_OutOfRange) {
      return false;
    }
    HmdMatrix34 matrix = device.mDeviceToAbsoluteTracking();
    return IntStream.range(0, 12).allMatch(cell -> Float.isFinite(matrix.m(cell)));
  }
}
