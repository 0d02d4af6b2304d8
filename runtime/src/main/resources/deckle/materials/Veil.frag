#import "Common/ShaderLib/GLSLCompat.glsllib"

// Premultiplied.
uniform vec4 m_Tint;
// The angle from straight ahead, in radians, beyond which the view grows dark.
uniform float m_Opening;

in vec3 place;

void main() {
    float dark = smoothstep(m_Opening, m_Opening + 0.2, acos(clamp(-normalize(place).z, -1.0, 1.0)));
    gl_FragColor = mix(m_Tint, vec4(0.0, 0.0, 0.0, 1.0), dark);
}
