package account

import (
	"context"
	"fmt"
	"math"
	"net/netip"
	"time"
)

const tryWindow = 15 * time.Minute

// rateLimit is how many wrong tries one key is allowed in each tryWindow.
type rateLimit struct {
	key   string
	tries int
}

// newDeviceLimits returns the limits for a browser without a device token. They are checked in order and
// the narrowest is first, so one address alone can never use up a name's limit and lock its owner out.
func newDeviceLimits(name, address string) []rateLimit {
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String() // one subscriber has a whole /64
	}
	return []rateLimit{{"pair/" + name + "/" + address, 10}, {"address/" + address, 100}, {"name/" + name, 50}}
}

// countTry counts a try before the password is checked, so that concurrent tries cannot exceed the limit.
// A try that is over the limit does not extend the wait.
func (s *Service) countTry(ctx context.Context, limits ...rateLimit) error {
	now := s.clock.Now()
	if err := s.db.Exec(ctx, `
		DELETE FROM login_tries WHERE key IN (SELECT key FROM login_tries WHERE ends_at <= $1 FOR UPDATE SKIP LOCKED)`, now); err != nil {
		return fmt.Errorf("forget old tries: %w", err)
	}
	for _, a := range limits {
		var tries int
		var endsAt time.Time
		if err := s.db.Row(ctx, `
			INSERT INTO login_tries AS t (key, tries, ends_at) VALUES ($1, 1, $2)
			ON CONFLICT (key) DO UPDATE SET tries = t.tries + 1
			RETURNING tries, ends_at`, digest(a.key), now.Add(tryWindow)).Scan(&tries, &endsAt); err != nil {
			return fmt.Errorf("count a try: %w", err)
		}
		if tries > a.tries {
			wait := max(endsAt.Sub(now), time.Second)
			return &Denial{Wait: wait, Message: fmt.Sprintf("Too many wrong tries. Try again in %.0f min.", math.Ceil(wait.Minutes()))}
		}
	}
	return nil
}

// tryPassword returns the error wrong if the password does not match. A correct password does not count against the limits.
func (s *Service) tryPassword(ctx context.Context, password, hash string, wrong error, limits ...rateLimit) error {
	if err := s.countTry(ctx, limits...); err != nil {
		return err
	}
	right, err := passwordMatches(ctx, password, hash)
	if err != nil {
		return err
	}
	if !right {
		return wrong
	}
	for _, a := range limits {
		if err := s.db.Exec(ctx, `UPDATE login_tries SET tries = tries - 1 WHERE key = $1 AND tries > 0`, digest(a.key)); err != nil {
			return fmt.Errorf("give back a try: %w", err)
		}
	}
	return nil
}
