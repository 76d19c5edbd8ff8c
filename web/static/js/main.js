// The modules that every page loads. Each adds its own listeners.
import './actions.js';
import './autosave.js';
import './clock.js';
import './estimate_echo.js';
import './grade.js';
import './hand_in.js';
import './keys.js';
import './on_demand.js';
import './outbox_refused.js';
import './parts.js';
import './session_sync.js';
import './zone.js';
import { resume } from './outbox.js';

resume();
