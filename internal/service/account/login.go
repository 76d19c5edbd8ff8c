package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
)

const (
	idleLimit  = 30 * 24 * time.Hour
	touchEvery = 24 * time.Hour
)

// Login is what a browser keeps after it has logged in.
type Login struct {
	UserID uuid.UUID
	Secret string
	// Mark outlasts the login and shows that this browser knew the password.
	// It earns tries of its own, so that strangers' guesses cannot lock the user out.
	Mark string
}

// Attempt is a try at logging in.
type Attempt struct {
	Name, Password string
	Address        string // the client's IP address
	Mark           string // from an earlier Login, if any
}

// digest is how secrets are stored. They are random and long, so a fast hash is enough.
func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// markOf reveals nothing of the password, because the hash's salt is never given out.
func markOf(passwordHash string) string {
	return hex.EncodeToString(digest("browser/" + passwordHash))
}

// LogIn starts a login. A name with no account is refused in the same words, after the same work.
func (s *Service) LogIn(ctx context.Context, attempt Attempt) (Login, error) {
	key, hash := nameKey(attempt.Name), decoyHash
	var id uuid.UUID
	err := s.db.Row(ctx, `SELECT user_id, password_hash FROM accounts WHERE name_key = $1`, key).Scan(&id, &hash)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return Login{}, fmt.Errorf("find the account: %w", err)
	}
	allowances := strangersAllowances(key, attempt.Address)
	if hmac.Equal([]byte(attempt.Mark), []byte(markOf(hash))) && id != uuid.Nil {
		allowances = []allowance{{"mark/" + attempt.Mark, 10}}
	}
	if err := s.tryPassword(ctx, attempt.Password, hash, errWrongLogin, allowances...); err != nil {
		return Login{}, err
	}
	return s.startLogin(ctx, id, hash)
}

// startLogin fails if the password has changed since it was checked.
func (s *Service) startLogin(ctx context.Context, id uuid.UUID, passwordHash string) (Login, error) {
	login, now := Login{Secret: rand.Text(), Mark: markOf(passwordHash)}, s.clock.Now()
	err := s.db.Get(ctx, &login.UserID, `
		WITH ended AS (DELETE FROM logins WHERE user_id = $2 AND NOT is_token AND used_at <= $6)
		INSERT INTO logins (id, user_id, secret_hash, is_token, label, created_at, used_at)
		SELECT $1, user_id, $4, false, '', $5, $5 FROM accounts WHERE user_id = $2 AND password_hash = $3 FOR SHARE
		RETURNING user_id`, uuid.New(), id, passwordHash, digest(login.Secret), now, now.Add(-idleLimit))
	if errors.Is(err, sql.ErrNoRows) {
		return Login{}, errWrongLogin
	}
	return login, err
}

// Identify returns the user of a login's secret or of an API token, or else ErrStranger.
// It is one query, and once a day one write.
func (s *Service) Identify(ctx context.Context, secret string, isToken bool) (User, error) {
	now, access := s.clock.Now(), Access{ByToken: isToken}
	var usedAt sql.NullTime
	u, err := scanUser(s.db.Row(ctx, `
		SELECT `+userColumns+`, name, can_invite, login_id, used_at
		FROM (SELECT id AS login_id, user_id, used_at FROM logins WHERE secret_hash = $1 AND is_token = $2 AND (is_token OR used_at > $3)) AS login
		JOIN accounts USING (user_id) JOIN users ON id = user_id`, digest(secret), isToken, now.Add(-idleLimit)),
		&access.Name, &access.CanInvite, &access.LoginID, &usedAt)
	if errors.Is(err, sql.ErrNoRows) {
		return User{}, ErrStranger
	}
	if err == nil && now.Sub(usedAt.Time) >= touchEvery {
		err = s.db.Exec(ctx, `UPDATE logins SET used_at = $2 WHERE id = $1`, access.LoginID, now)
	}
	u.Access = access
	return u, err
}

// LogOut ends the login that u came with, or every login of u's. API tokens go on working.
func (s *Service) LogOut(ctx context.Context, u User, everywhere bool) error {
	return s.db.Exec(ctx, `DELETE FROM logins WHERE user_id = $1 AND NOT is_token AND (id = $2 OR $3)`, u.ID, u.LoginID, everywhere)
}
