#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;
uniform vec2 m_Size;
uniform vec2 m_Shift;
uniform vec2 m_Blade;
// A brush's colour, with the radius of its stroke in W, as a share of the picture's height.
uniform vec4 m_Ring;
uniform float m_Reticle;

in vec2 place;

void main() {
    // The reticle is a dot, or a dash along the blade, measured in pixels of a 720-line picture.
    vec2 from = (place - 0.5) * m_Size * 720.0 / m_Size.y;
    float away = length(from - m_Blade * clamp(dot(from, m_Blade), -11.0, 11.0));
    vec4 reticle = m_Reticle * vec4(vec3(1.0 - smoothstep(1.2, 2.2, away)), 0.75 * (1.0 - smoothstep(2.4, 3.6, away)));
    if (m_Ring.w > 0.0) {
        // It lies just outside the stroke, and has a rim, so that it shows on its own colour.
        float off = abs(length(from) - 720.0 * m_Ring.w - 3.0);
        vec3 rim = vec3(step(dot(m_Ring.rgb, vec3(0.3, 0.6, 0.1)), 0.6));
        reticle = m_Reticle * (1.0 - smoothstep(2.3, 3.1, off)) * vec4(mix(m_Ring.rgb, rim, smoothstep(1.3, 2.1, off)), 1.0);
    }
    // Past its edge the picture repeats its last pixels, so a tint still covers the view while it shakes.
    vec2 shaken = place - m_Shift * m_Size.y / m_Size;
    vec4 layers = texture(m_Picture, vec2(shaken.x, 1.0 - shaken.y));
    gl_FragColor = layers + reticle * (1.0 - layers.a);
}
