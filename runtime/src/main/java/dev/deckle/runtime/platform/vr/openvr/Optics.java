package dev.deckle.runtime.platform.vr.openvr;

import dev.deckle.runtime.present.scene.Lens;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.openvr.HiddenAreaMesh;
import org.lwjgl.openvr.HmdMatrix34;
import org.lwjgl.openvr.VR;
import org.lwjgl.openvr.VRSystem;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Asks the runtime how each eye sees. */
final class Optics {
  private Optics() {}

  static List<Lens> lenses() {
    return List.of(lens(VR.EVREye_Eye_Left), lens(VR.EVREye_Eye_Right));
  }

  private static Lens lens(int eye) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      FloatBuffer left = stack.callocFloat(1);
      FloatBuffer right = stack.callocFloat(1);
      FloatBuffer bottom = stack.callocFloat(1);
      FloatBuffer top = stack.callocFloat(1);
      // What OpenVR calls the top is the bottom.
      VRSystem.VRSystem_GetProjectionRaw(eye, left, right, bottom, top);
      return new Lens(
          Matrices.pose(VRSystem.VRSystem_GetEyeToHeadTransform(eye, HmdMatrix34.calloc(stack))),
          left.get(0),
          right.get(0),
          bottom.get(0),
          top.get(0),
          corners(
              VRSystem.VRSystem_GetHiddenAreaMesh(
                  eye,
                  VR.EHiddenAreaMeshType_k_eHiddenAreaMesh_Standard,
                  HiddenAreaMesh.calloc(stack))));
    }
  }

  /**
   * LWJGL sizes its buffer of corners by the count of triangles, so they are read by their address.
   */
  private static List<Vec3> corners(HiddenAreaMesh mesh) {
    long address = MemoryUtil.memGetAddress(mesh.address() + HiddenAreaMesh.PVERTEXDATA);
    if (address == 0) {
      return List.of();
    }
    FloatBuffer pairs = MemoryUtil.memFloatBuffer(address, 6 * mesh.unTriangleCount());
    return IntStream.range(0, pairs.limit() / 2)
        .mapToObj(corner -> new Vec3(pairs.get(2 * corner), pairs.get(2 * corner + 1), 0))
        .toList();
  }
}
