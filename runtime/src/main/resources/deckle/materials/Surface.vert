#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec4 inColor;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 paint;

#ifdef COVER
uniform vec4 m_Cover;
uniform vec3 m_BoxLeast;
uniform vec3 m_BoxMost;

out vec3 belowTops;

// A side of the mesh's box is a top while it is level enough for the cover to lie on.
float belowTop(vec3 axis) {
    vec3 turned = TransformWorld(vec4(axis, 0.0)).xyz;
    float rise = normalize(turned).y;
    float below = dot(axis, rise > 0.0 ? m_BoxMost - inPosition : inPosition - m_BoxLeast) * length(turned);
    // The overhang draws in as its top tips away.
    return below + 10.0 * max(max(cos(m_Cover.y), 0.3) - abs(rise), 0.0);
}
#endif

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    vec3 outwards = inNormal;
#ifdef INSTANCING
    // A copy may be stretched, which tips its normals the other way. All else has its scale baked into its mesh.
    outwards /= vec3(dot(inInstanceData[0], inInstanceData[0]), dot(inInstanceData[1], inInstanceData[1]), dot(inInstanceData[2], inInstanceData[2]));
#endif
    normal = TransformWorld(vec4(outwards, 0.0)).xyz;
    uv = inTexCoord;
    paint = inColor.rgb;
#ifdef COVER
    belowTops = vec3(belowTop(vec3(1.0, 0.0, 0.0)), belowTop(vec3(0.0, 1.0, 0.0)), belowTop(vec3(0.0, 0.0, 1.0)));
#endif
    gl_Position = toClip(world);
}
