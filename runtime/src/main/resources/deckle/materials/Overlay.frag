#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;
uniform vec2 m_Size;
uniform vec2 m_Shift;
uniform vec2 m_Blade;
uniform float m_Reticle;

in vec2 place;

void main() {
    // The reticle is a dot, or a dash along the blade, measured in pixels of a 720-line picture.
    vec2 from = (place - 0.5) * m_Size * 720.0 / m_Size.y;
    float away = length(from - m_Blade * clamp(dot(from, m_Blade), -11.0, 11.0));
    vec4 reticle = m_Reticle * vec4(vec3(1.0 - smoothstep(1.2, 2.2, away)), 0.75 * (1.0 - smoothstep(2.4, 3.6, away)));
    // Past its edge the picture repeats its last pixels, so a tint still covers the view while it shakes.
    vec2 shaken = place - m_Shift * m_Size.y / m_Size;
    vec4 layers = texture(m_Picture, vec2(shaken.x, 1.0 - shaken.y));
    gl_FragColor = layers + reticle * (1.0 - layers.a);
}
